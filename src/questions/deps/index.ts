// Every dependency, catalogued or not.
import type { Diagnostic, ListedDependency } from "../../base/terms.js";
import { allDependencies, directDependencies } from "../../inventory/dependencies/index.js";
import type { Inventory } from "../../inventory/inventory.js";

/** What `stackprint deps --json` prints. Every field here is kept for good. */
export interface DependencyList {
  schemaVersion: 1;
  dependencies: ListedDependency[];
  diagnostics: Diagnostic[];
}

export async function listDependencies(inventory: Inventory, transitive = false): Promise<DependencyList> {
  const dependencies = await (transitive ? allDependencies : directDependencies)(inventory);
  return { schemaVersion: 1, dependencies, diagnostics: inventory.diagnostics() };
}
