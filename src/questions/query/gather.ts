// Reads the facts that queries are asked of. It needs a repository, so the page does not load it.
import { defined } from "../../base/collections.js";
import type { ListedDependency } from "../../base/terms.js";
import { allDependencies, directDependencies } from "../../inventory/dependencies.js";
import type { Inventory } from "../../inventory/inventory.js";
import { stackOf } from "../stack/answer.js";
import type { StackReport } from "../stack/report.js";
import type { PackageFiles } from "./facts.js";

export interface GatheredFacts {
  report: StackReport;
  dependencies: ListedDependency[];
  transitive?: boolean;
  manifests: PackageFiles[];
  ownTechnologies?: string[];
}

export async function gatherFacts(inventory: Inventory, transitive = false): Promise<GatheredFacts> {
  // First, so that the report's diagnostics have what went wrong in the lock files.
  const dependencies = await (transitive ? allDependencies : directDependencies)(inventory);
  const report = await stackOf(inventory);
  const manifests = inventory.analysed.map(({ path, ecosystem, facts: { manifests, lockFile } }) =>
    defined({ package: path, ecosystem: ecosystem.name, file: manifests[0] ?? lockFile ?? path, lockFile }),
  );
  const own = inventory.catalog.added.map(({ id }) => id);
  const ownTechnologies = own.length > 0 ? own : undefined;
  return defined({ report, dependencies, transitive: transitive || undefined, manifests, ownTechnologies });
}
