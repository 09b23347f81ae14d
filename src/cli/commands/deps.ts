import { type ScanOptions, withInventory } from "../../inventory/open.js";
import { listDependencies } from "../../questions/deps/index.js";
import { renderDependencies, renderDependencyCsv } from "../../questions/deps/text.js";
import { type OutputOptions, print, printBare } from "../output.js";

interface Options extends ScanOptions, OutputOptions {
  format?: "text" | "json" | "csv";
  transitive?: boolean;
}

export async function run(path: string, options: Options): Promise<void> {
  const { format, json = format === "json", transitive } = options;
  const list = await withInventory(path, options, (inventory) => listDependencies(inventory, transitive));
  if (format === "csv") printBare(renderDependencyCsv(list), list.diagnostics);
  else print(list, { json }, renderDependencies);
}
