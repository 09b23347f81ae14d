import { withInventory } from "../../questions/open.js";
import { reportOn, type StackOptions } from "../../questions/stack/index.js";
import { type OutputOptions, print, printJson } from "../output.js";
import { exitIfPrinted, tuneForShortRun } from "../tuning.js";

export async function run(path: string, options: StackOptions & OutputOptions): Promise<void> {
  const scanning = withInventory(path, options, reportOn);
  tuneForShortRun();
  const report = await scanning;
  if (options.json) printJson(report);
  else print(report, options, (await import("../../questions/stack/text.js")).renderStack);
  exitIfPrinted();
}
