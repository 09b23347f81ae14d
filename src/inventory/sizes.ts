// How much of the product's code each package holds.
import { isSource } from "../readers/source/index.js";
import { LANGUAGES } from "../readers/source/languages.js";
import { isAside, isTestFile } from "./code/zones.js";
import { type Inventory, onDemand } from "./inventory.js";
import type { Package } from "./packages/package.js";

/** The number of source files, less tests and those of the packages inside it. */
export const sourceFileCounts: (inventory: Inventory) => ReadonlyMap<Package, number> = onDemand((inventory) => {
  const counts = new Map<Package, number>();
  for (const [folder, files] of inventory.files.folders) {
    const { zone, holders } = inventory.placeOf({ folder });
    if (zone === "test" || isAside(zone)) continue;
    for (const file of files) {
      if (!isSource(file) || isTestFile(file.name)) continue;
      const registry = LANGUAGES.get(file.extension)?.registry;
      const owner = registry ? holders.find((pkg) => pkg.ecosystem.registry === registry) : holders[0];
      if (owner) counts.set(owner, (counts.get(owner) ?? 0) + 1);
    }
  }
  return counts;
});
