// Which package uses which.
import { defined } from "../../base/collections.js";
import type { Diagnostic } from "../../base/terms.js";
import type { Inventory } from "../../inventory/inventory.js";
import { dependsOn } from "../../inventory/packages/edges.js";

/** What `stackprint graph --json` prints. Every field here is kept for good. */
export interface PackageGraph {
  schemaVersion: 1;
  packages: { path: string; ecosystem: string; name?: string; dependsOn: string[] }[];
  diagnostics: Diagnostic[];
}

export function graphOf(inventory: Inventory): PackageGraph {
  const packages = inventory.analysed.map((pkg) =>
    defined({
      path: pkg.path,
      ecosystem: pkg.ecosystem.name,
      name: pkg.facts.name,
      dependsOn: dependsOn(inventory, pkg),
    }),
  );
  return { schemaVersion: 1, packages, diagnostics: inventory.diagnostics() };
}
