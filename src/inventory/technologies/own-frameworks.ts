// A framework's own repository is not built with it, though its tests and tools often install an earlier release.
import type { Signature } from "../../catalog/signature.js";
import { isOwnDependency } from "../edges.js";
import { type Inventory, onDemand } from "../inventory.js";
import type { AnalysedPackage } from "../package.js";

/** The frameworks that a main package is, by its name. */
export const ownFrameworks: (inventory: Inventory) => ReadonlySet<Signature> = onDemand((inventory) => {
  const main = inventory.analysed.filter(({ kind }) => kind === "main");
  return new Set(main.flatMap((pkg) => frameworksNamedBy(inventory, pkg)));
});

function frameworksNamedBy(inventory: Inventory, pkg: AnalysedPackage): Signature[] {
  const matchesOf = (name: string) => inventory.catalog.matchPackage(pkg.ecosystem.registry, name);
  // A starter that is named for its framework depends on it. The framework itself needs an alias to do that.
  const isUsed = (signature: Signature): boolean =>
    pkg.facts.dependencies.some(
      (dependency) =>
        dependency.alias === undefined &&
        !isOwnDependency(inventory, pkg, dependency) &&
        matchesOf(dependency.name).some((match) => match.signature === signature && match.rank !== undefined),
    );
  return matchesOf(pkg.facts.name ?? "").flatMap(({ signature, rank }) =>
    signature.role && rank !== undefined && !isUsed(signature) ? signature : [],
  );
}
