// Every dependency, catalogued or not.
import type { Diagnostic, ListedDependency } from "../../base/terms.js";
import { allDependencies, directDependencies } from "../../inventory/dependencies/index.js";
import type { Inventory } from "../../inventory/inventory.js";
import { type RepositoryOptions, type ScanOptions, withInventory } from "../open.js";

/** What `stackprint deps --json` prints. Every field here is kept for good. */
export interface DependencyList {
  schemaVersion: 1;
  dependencies: ListedDependency[];
  diagnostics: Diagnostic[];
}

export interface DependencyOptions extends RepositoryOptions, Pick<ScanOptions, "all"> {
  /** Also list the dependencies that only lock files list. */
  transitive?: boolean;
}

/** The dependencies of the repository at `path`. Rejects if the folder, the revision or stackprint.json is unusable. */
export function listDependencies(path = ".", options: DependencyOptions = {}): Promise<DependencyList> {
  return withInventory(path, options, (inventory) => dependencyListOf(inventory, options.transitive));
}

export async function dependencyListOf(inventory: Inventory, transitive = false): Promise<DependencyList> {
  const dependencies = await (transitive ? allDependencies : directDependencies)(inventory);
  return { schemaVersion: 1, dependencies, diagnostics: inventory.diagnostics() };
}
