// The report's `conventions`: the folders that the frameworks expect, and that exist.

import { join } from "../../base/paths.js";
import type { Inventory } from "../../inventory/inventory.js";
import type { AnalysedPackage } from "../../inventory/packages/package.js";
import type { StackReport } from "./report.js";
import { technologiesOf } from "./technologies.js";

/** In the order of `main`, which has the most important package first. */
export async function conventions(
  inventory: Inventory,
  main: readonly AnalysedPackage[],
): Promise<StackReport["conventions"]> {
  const { files, catalog } = inventory;
  const { byPackage } = await technologiesOf(inventory);
  const purposes = new Map<string, string>();
  function add(path: string, purpose: string): void {
    if (files.folders.has(path) && !purposes.has(path)) purposes.set(path, purpose);
  }
  for (const pkg of main) {
    for (const { id } of (byPackage.get(pkg) ?? []).filter(
      ({ scope, category }) => scope === "product" || category === "testing",
    )) {
      const { conventions = {}, conventionsByFile = {} } = catalog.byId(id) ?? {};
      for (const [pattern, purpose] of Object.entries(conventionsByFile)) {
        for (const { folder } of inventory.find(pattern)) {
          const { zone, holders } = inventory.placeOf({ folder });
          if (zone === "main" && folder !== "." && holders[0]?.path === pkg.path) add(folder, purpose);
        }
      }
      for (const [folder, purpose] of Object.entries(conventions)) add(join(pkg.path, folder), purpose);
    }
  }
  return [...purposes].map(([path, purpose]) => ({ path, purpose }));
}
