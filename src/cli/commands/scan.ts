import { detectStack, type StackOptions } from "../../stack/index.js";
import { type OutputOptions, print } from "../output.js";
import { tuneForShortRun } from "../tuning.js";

export async function run(path: string, options: StackOptions & OutputOptions): Promise<void> {
  const scanning = detectStack(path, options);
  tuneForShortRun();
  const report = await scanning;
  const text = options.json ? undefined : await import("../../render/stack.js");
  print(report, options, (_, terminal) => text?.renderStack(report, terminal) ?? "");
}
