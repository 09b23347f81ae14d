import { shellPath } from "../../base/quoting.js";
import { syncBrief } from "../../questions/brief/file.js";
import { gatherBrief } from "../../questions/brief/index.js";
import { renderBrief } from "../../questions/brief/markdown.js";
import { diagnosticsSection, safe, terminalOf } from "../../text/terminal.js";

export async function run(
  path: string,
  { write, check, catalog }: Partial<Record<"write" | "check" | "catalog", string>>,
): Promise<void> {
  const brief = await gatherBrief(path, catalog);
  const markdown = renderBrief(brief);
  const notes = diagnosticsSection(brief.stack.diagnostics, terminalOf(process.stderr)).slice(1);
  const file = write ?? check;

  if (file === undefined) process.stdout.write(markdown);
  else if (syncBrief(markdown, { file, folder: path, mayWrite: write !== undefined })) {
    notes.push(safe(`The brief in ${file} is up to date.`));
  } else if (write !== undefined) notes.push(safe(`Wrote the brief to ${file}.`));
  else {
    const catalogOption = catalog === undefined ? "" : ` --catalog ${shellPath(catalog)}`;
    const command = `stackprint brief ${path === "." ? "" : `${shellPath(path)} `}--write ${shellPath(file)}${catalogOption}`;
    notes.push(safe(`The brief in ${file} is stale or missing. Run: ${command}`));
    process.exitCode = 1;
  }
  for (const note of notes) process.stderr.write(`${note}\n`);
}
