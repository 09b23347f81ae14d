// Every dependency of every analysed package, whether or not the catalogue knows it.
import { compareText, defined, groupBy } from "../../base/collections.js";
import type { ListedDependency } from "../../base/terms.js";
import type { Declaration } from "../../readers/ecosystems/facts.js";
import { canonicalName, purlOf, type Registry } from "../../readers/ecosystems/registry.js";
import { type Inventory, onDemand } from "../inventory.js";
import { isOwnDependency } from "../packages/edges.js";
import type { AnalysedPackage } from "../packages/package.js";
import { importedDependencies } from "./imported.js";
import { type KnownVersion, versionOf, withoutV } from "./versions.js";

/** Sorted by package, and then by purl. */
export const directDependencies: (inventory: Inventory) => Promise<ListedDependency[]> = onDemand(async (inventory) => {
  const imported = await importedDependencies(inventory);
  const listed: ListedDependency[] = [];
  for (const pkg of inventory.analysed) {
    const declared = pkg.facts.dependencies.filter((dependency) => !isOwnDependency(inventory, pkg, dependency));
    for (const dependency of withoutRepeats(pkg.ecosystem.registry, [...declared, ...(imported.get(pkg) ?? [])])) {
      const registry = dependency.registry ?? pkg.ecosystem.registry;
      listed.push(directEntry(registry, pkg.path, dependency, await versionOf(pkg.facts, dependency)));
    }
  }
  for (const loose of imported.get(undefined) ?? []) listed.push(directEntry(loose.registry, ".", loose, undefined));
  return listed.sort(byPackageAndPurl);
});

/** The direct dependencies, and all else that their lock files hold. */
export async function allDependencies(inventory: Inventory): Promise<ListedDependency[]> {
  const direct = await directDependencies(inventory);
  const directIn = groupBy(direct, (dependency) => dependency.package);
  const listed = [...direct];
  const lockOf = ({ ecosystem, facts, path }: AnalysedPackage): string => `${ecosystem.name} ${facts.lockFile ?? path}`;
  // The members of a workspace share one lock file, which is listed once, under the first of them: their root.
  for (const sharingLock of groupBy(inventory.analysed, lockOf).values()) {
    const { path, facts, ecosystem } = sharingLock[0] as AnalysedPackage;
    const seen = new Set(sharingLock.flatMap((pkg) => directIn.get(pkg.path) ?? []).map(({ purl }) => purl));
    const locked = (await facts.lockedDependencies?.()) ?? [];
    // A version that is installed twice is needed at run time if either copy is.
    for (const dependency of locked.toSorted(runtimeFirst)) {
      const { name, registry = ecosystem.registry, uuid, scope, file, line, version: written } = dependency;
      const version = written && withoutV(written);
      const purl = purlOf(registry, name, version, uuid);
      if (seen.has(purl)) continue;
      seen.add(purl);
      const versionKind = version ? "locked" : undefined;
      listed.push(defined({ name, purl, package: path, version, versionKind, scope, direct: false, file, line }));
    }
  }
  return listed.sort(byPackageAndPurl);
}

/** A name that a package declares twice is listed once, unless an alias installs a second version of it. */
function withoutRepeats(usualRegistry: Registry, declared: (Declaration & { alias?: string })[]): Declaration[] {
  const groups = groupBy(
    declared,
    ({ registry = usualRegistry, name, alias }) => `${registry.id} ${canonicalName(registry, name)} ${alias}`,
  );
  return [...groups.values()].flatMap((same) => {
    const versioned = same.filter(({ version }) => version !== undefined);
    return (versioned.length > 0 ? versioned : same).sort(runtimeFirst).slice(0, 1);
  });
}

function directEntry(
  registry: Registry,
  folder: string,
  declaration: Declaration,
  known: KnownVersion | undefined,
): ListedDependency {
  const { name, uuid, declared, scope, file, line } = declaration;
  return defined({
    name,
    purl: purlOf(registry, name, known?.versionKind === "minimum" ? undefined : known?.version, uuid),
    package: folder,
    declared,
    ...known,
    scope: scope === "development" ? scope : "runtime",
    direct: true,
    file,
    line: line(),
  });
}

function runtimeFirst(a: { scope: string }, b: { scope: string }): number {
  return Number(a.scope === "development") - Number(b.scope === "development");
}

function byPackageAndPurl(a: ListedDependency, b: ListedDependency): number {
  return compareText(a.package, b.package) || Number(b.direct) - Number(a.direct) || compareText(a.purl, b.purl);
}
