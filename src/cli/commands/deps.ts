import { cycloneDxOf, subjectNameOf } from "../../questions/deps/cyclonedx.js";
import { listDependencies } from "../../questions/deps/index.js";
import { renderDependencies, renderDependencyCsv } from "../../questions/deps/text.js";
import { type ScanOptions, withInventory } from "../../questions/open.js";
import { type OutputOptions, print, printBare } from "../output.js";

interface Options extends ScanOptions, OutputOptions {
  format?: "text" | "json" | "csv" | "cyclonedx";
  transitive?: boolean;
}

export async function run(path: string, options: Options): Promise<void> {
  const { format, json = format === "json", transitive } = options;
  const { list, name } = await withInventory(path, options, async (inventory) => ({
    list: await listDependencies(inventory, transitive),
    name: subjectNameOf(inventory),
  }));
  if (format === "cyclonedx") printBare(`${JSON.stringify(cycloneDxOf(list, name), null, 2)}\n`, list.diagnostics);
  else if (format === "csv") printBare(renderDependencyCsv(list), list.diagnostics);
  else print(list, { json }, renderDependencies);
}
