import { detectStack, type StackOptions } from "../../stack/index.js";
import { type OutputOptions, print, printJson } from "../output.js";
import { exitOncePrinted, tuneForShortRun } from "../tuning.js";

export async function run(path: string, options: StackOptions & OutputOptions): Promise<void> {
  const scanning = detectStack(path, options);
  tuneForShortRun();
  const report = await scanning;
  if (options.json) printJson(report);
  else print(report, options, (await import("../../render/stack.js")).renderStack);
  exitOncePrinted();
}
