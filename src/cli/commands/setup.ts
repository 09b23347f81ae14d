import { UsageError } from "../../base/errors.js";
import { checkFiles, writeOutput } from "../../questions/fleet/destination.js";
import type { ScanOptions } from "../../questions/open.js";
import { gatherRecipe, type SetupFormat, writeSetup } from "../../questions/setup/index.js";
import { diagnosticsSection, safe, terminalOf } from "../../text/terminal.js";

interface Options extends ScanOptions {
  format: SetupFormat;
  test?: boolean;
  output?: string;
}

export async function run(path: string, options: Options): Promise<void> {
  const { format, test, output } = options;
  if (test && format !== "sh") throw new UsageError(`--test is only for a script, not for --format ${format}`);
  checkFiles([], undefined, output);
  const recipe = await gatherRecipe(path, options);
  const { text, notes } = await writeSetup(recipe, format, test);
  await writeOutput([text], output);
  const diagnostics = diagnosticsSection(recipe.diagnostics, terminalOf(process.stderr)).slice(1);
  for (const line of [...notes.map(safe), ...diagnostics]) process.stderr.write(`${line}\n`);
}
