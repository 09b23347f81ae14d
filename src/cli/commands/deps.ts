import { UsageError } from "../../base/errors.js";
import { bomFactsOf, cycloneDxOf } from "../../questions/deps/cyclonedx.js";
import { dependencyListOf } from "../../questions/deps/index.js";
import { renderDependencies, renderDependencyCsv } from "../../questions/deps/text.js";
import { type ScanOptions, withInventory } from "../../questions/open.js";
import { type OutputOptions, print, printBare } from "../output.js";

interface Options extends ScanOptions, OutputOptions {
  format?: "text" | "json" | "csv" | "cyclonedx";
  transitive?: boolean;
}

export async function run(path: string, options: Options): Promise<void> {
  const { format, json = format === "json", transitive } = options;
  const { list, bom } = await withInventory(path, options, async (inventory) => ({
    list: await dependencyListOf(inventory, transitive),
    bom: await bomFactsOf(inventory, transitive),
  }));
  if (format === "cyclonedx")
    printBare(`${JSON.stringify(cycloneDxOf(list, bom, buildTime()), null, 2)}\n`, list.diagnostics);
  else if (format === "csv") printBare(renderDependencyCsv(list), list.diagnostics);
  else print(list, { json }, renderDependencies);
}

/** SOURCE_DATE_EPOCH is how reproducible builds hand a time to their tools. */
function buildTime(): string | undefined {
  const seconds = process.env.SOURCE_DATE_EPOCH;
  if (!seconds) return undefined;
  if (!/^\d{1,11}$/.test(seconds)) throw new UsageError("SOURCE_DATE_EPOCH must be a number of seconds since 1970");
  return new Date(Number(seconds) * 1000).toISOString().replace(".000", "");
}
