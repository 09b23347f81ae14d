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
  for (const pkg of main) {
    for (const { id } of byPackage.get(pkg) ?? []) {
      for (const [folder, purpose] of Object.entries(catalog.byId(id)?.conventions ?? {})) {
        const path = join(pkg.path, folder);
        if (files.folders.has(path) && !purposes.has(path)) purposes.set(path, purpose);
      }
    }
  }
  return [...purposes].map(([path, purpose]) => ({ path, purpose }));
}
