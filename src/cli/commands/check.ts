import { type CheckOptions, runCheck } from "../../questions/check/index.js";
import { fails } from "../../questions/check/judge.js";
import { sarifOf } from "../../questions/check/sarif.js";
import { folderInRepository } from "../../questions/check/settings.js";
import { renderCheck, renderCheckMarkdown } from "../../questions/check/text.js";
import { type OutputOptions, print, printJson } from "../output.js";

interface Options extends CheckOptions, OutputOptions {
  format?: "text" | "json" | "markdown" | "sarif";
}

export async function run(path: string, options: Options): Promise<void> {
  const { format, json = format === "json" } = options;
  const { report, rules } = await runCheck(path, options);
  if (fails(report)) process.exitCode = 1;
  if (format === "sarif") printJson(sarifOf(report, rules, folderInRepository(path)));
  else print(report, { json }, format === "markdown" ? renderCheckMarkdown : renderCheck);
}
