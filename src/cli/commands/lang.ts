import { detectLanguage, type LanguageOptions } from "../../questions/lang/index.js";
import { renderEnvelope, renderLanguageNotes } from "../../questions/lang/text.js";
import { terminalOf } from "../../text/terminal.js";
import { type OutputOptions, print } from "../output.js";

export async function run(path: string, options: LanguageOptions & OutputOptions): Promise<void> {
  const report = await detectLanguage(path, options);
  print(report, options, renderEnvelope);
  if (!options.json) process.stderr.write(renderLanguageNotes(report, terminalOf(process.stderr)));
}
