// A library's own repository is not built with it, though its tests and tools often install an earlier release.
import type { Catalog } from "../../catalog/catalog.js";
import { isTool, type Signature } from "../../catalog/signature.js";
import { type Inventory, onDemand } from "../inventory.js";
import { isOwnDependency } from "../packages/edges.js";
import type { AnalysedPackage } from "../packages/package.js";

/** The technologies that a main package is, by its name. Tools are left out: a linter does lint itself. */
export const ownTechnologies: (inventory: Inventory) => ReadonlySet<Signature> = onDemand((inventory) => {
  const main = inventory.main;
  return new Set(
    main.flatMap((pkg) =>
      namesakesOf(inventory.catalog, pkg).filter((one) => !isTool(one) && !isUsed(inventory, pkg, one)),
    ),
  );
});

function namesakesOf(
  catalog: Catalog,
  { ecosystem: { registry }, facts: { name = "" } }: AnalysedPackage,
): Signature[] {
  // A Gradle project's name has no group: "okhttp" is published as com.squareup.okhttp3:okhttp.
  const withId = catalog.byId(name);
  if (withId?.packages?.[registry.id]?.some((published) => published.endsWith(`:${name}`))) return [withId];
  return catalog.matchPackage(registry, name).flatMap(({ signature, rank }) => (rank === undefined ? [] : signature));
}

/** A starter that is named for its framework depends on it. The framework itself needs an alias to do that. */
function isUsed(inventory: Inventory, pkg: AnalysedPackage, signature: Signature): boolean {
  return pkg.facts.dependencies.some(
    (dependency) =>
      dependency.alias === undefined &&
      !isOwnDependency(inventory, pkg, dependency) &&
      inventory.catalog
        .matchPackage(pkg.ecosystem.registry, dependency.name)
        .some((match) => match.signature === signature && match.rank !== undefined),
  );
}
