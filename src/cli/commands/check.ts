import { type CheckOptions, checkRules } from "../../questions/check/index.js";
import { sarifOf } from "../../questions/check/sarif.js";
import { renderCheck, renderCheckMarkdown } from "../../questions/check/text.js";
import { type OutputOptions, print, printJson } from "../output.js";

interface Options extends CheckOptions, OutputOptions {
  format?: "text" | "json" | "markdown" | "sarif";
}

export async function run(path: string, options: Options): Promise<void> {
  const { format, json = format === "json" } = options;
  const report = await checkRules(path, options);
  if (report.violations.length > 0) process.exitCode = 1;
  if (format === "sarif") printJson(sarifOf(report));
  else print(report, { json }, format === "markdown" ? renderCheckMarkdown : renderCheck);
}
