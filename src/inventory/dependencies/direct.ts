// The dependencies that each package declares or, in languages such as R, imports.
import { defined, groupBy } from "../../base/collections.js";
import type { ListedDependency } from "../../base/terms.js";
import type { Declaration, Dependency } from "../../readers/ecosystems/facts.js";
import { canonicalName, purlOf, type Registry } from "../../readers/ecosystems/registry.js";
import { type Inventory, onDemand } from "../inventory.js";
import { isOwnDependency } from "../packages/edges.js";
import type { AnalysedPackage } from "../packages/package.js";
import { importedDependencies } from "./imported.js";
import { type KnownVersion, versionOf } from "./versions.js";

export interface Direct {
  listed: ListedDependency;
  /** The product needs it, or offers it. */
  mayBeShipped: boolean;
}

/** Those of loose scripts are under `undefined`. */
export const directOfPackages: (inventory: Inventory) => Promise<Map<AnalysedPackage | undefined, Direct[]>> = onDemand(
  async (inventory) => {
    const imported = await importedDependencies(inventory);
    const byPackage = new Map<AnalysedPackage | undefined, Direct[]>();
    for (const pkg of inventory.analysed) {
      const { path, facts, ecosystem } = pkg;
      const declared = facts.dependencies.filter((dependency) => !isOwnDependency(inventory, pkg, dependency));
      const found: Direct[] = [];
      for (const dependency of withoutRepeats(ecosystem.registry, [...declared, ...(imported.get(pkg) ?? [])])) {
        const built = { ...dependency, ...(await facts.sourceOf?.(dependency)) };
        found.push(directOf(built.registry ?? ecosystem.registry, path, built, await versionOf(facts, built)));
      }
      byPackage.set(pkg, found);
    }
    const loose = (imported.get(undefined) ?? []).map((one) => directOf(one.registry, ".", one, undefined));
    return byPackage.set(undefined, loose);
  },
);

/** A name that a package declares twice is listed once, unless an alias installs a second version of it. */
function withoutRepeats(usualRegistry: Registry, declared: Dependency[]): Dependency[] {
  const groups = groupBy(
    declared,
    ({ registry = usualRegistry, name, alias }) => `${registry.id} ${canonicalName(registry, name)} ${alias}`,
  );
  return [...groups.values()].flatMap((same) => {
    const versioned = same.filter(({ version }) => version !== undefined);
    return (versioned.length > 0 ? versioned : same).sort(runtimeFirst).slice(0, 1);
  });
}

function directOf(
  registry: Registry,
  folder: string,
  declaration: Declaration,
  known: KnownVersion | undefined,
): Direct {
  const { name, qualifiers, declared, scope, isOffered = false, file, line } = declaration;
  const listed: ListedDependency = defined({
    name,
    purl: purlOf(registry, name, known?.versionKind === "minimum" ? undefined : known?.version, qualifiers),
    package: folder,
    declared,
    ...known,
    scope: scope === "development" ? scope : "runtime",
    direct: true,
    file,
    line: line(),
  });
  return { listed, mayBeShipped: scope !== "development" || isOffered };
}

export function runtimeFirst(a: { scope: string }, b: { scope: string }): number {
  return Number(a.scope === "development") - Number(b.scope === "development");
}
