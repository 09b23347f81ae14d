import { withRepository } from "../../repository.js";
import { reportOn, type StackOptions } from "../../stack/index.js";
import { type OutputOptions, print, printJson } from "../output.js";
import { exitIfPrinted, tuneForFileCount, tuneForShortRun } from "../tuning.js";

export async function run(path: string, options: StackOptions & OutputOptions): Promise<void> {
  const scanning = withRepository(path, options, (files, overrides) => {
    tuneForFileCount(files.all.length);
    return reportOn(files, { overrides, all: options.all });
  });
  tuneForShortRun();
  const report = await scanning;
  if (options.json) printJson(report);
  else print(report, options, (await import("../../render/stack.js")).renderStack);
  exitIfPrinted();
}
