import { UsageError } from "../../base/errors.js";
import { commandsForFiles } from "../../questions/for/index.js";
import { renderFileCommands } from "../../questions/for/text.js";
import { type OutputOptions, print } from "../output.js";
import { exitIfPrinted, tuneForShortRun } from "../tuning.js";

export async function run(files: string[], options: OutputOptions & { path: string; since?: string }): Promise<void> {
  if (files.length === 0 && options.since === undefined) throw new UsageError("for needs files, or --since REF");
  const asking = commandsForFiles(files, options);
  tuneForShortRun();
  print(await asking, options, renderFileCommands);
  exitIfPrinted();
}
