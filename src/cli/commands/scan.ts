import { assetPath } from "../../base/assets.js";
import { withInventory } from "../../questions/open.js";
import { reportOn, type StackOptions } from "../../questions/stack/index.js";
import { type OutputOptions, print, printJson } from "../output.js";
import { exitIfPrinted, tuneForShortRun } from "../tuning.js";

export async function run(path: string, options: StackOptions & OutputOptions): Promise<void> {
  const scanning = withInventory(path, options, async (inventory) => {
    const { previewSources } = await import("../../inventory/technologies/clues/source.js");
    await previewSources(inventory, () => assetPath("preview-worker.cjs"));
    return reportOn(inventory);
  });
  tuneForShortRun();
  const report = await scanning;
  if (options.json) printJson(report);
  else print(report, options, (await import("../../questions/stack/text.js")).renderStack);
  exitIfPrinted();
}
