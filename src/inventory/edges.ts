// Which of the repository's packages use which.
import { compareText, groupBy, unique } from "../base/collections.js";
import type { Dependency } from "../readers/ecosystems/facts.js";
import { canonicalName } from "../readers/ecosystems/registry.js";
import { type Inventory, onDemand } from "./inventory.js";
import type { AnalysedPackage, Package } from "./package.js";

const indexOf = onDemand(({ packages, analysed }) => ({
  byFolder: groupBy(packages, ({ path }) => path),
  byName: groupBy(analysed, (pkg) => nameKey(pkg, pkg.facts.name ?? "")),
}));

function nameKey({ ecosystem: { registry } }: Package, name: string): string {
  return `${registry.id} ${canonicalName(registry, name)}`;
}

/** The repository's packages that have a name, in the registry of `user`. */
export function packagesNamed(inventory: Inventory, user: Package, name: string): readonly AnalysedPackage[] {
  return indexOf(inventory).byName.get(nameKey(user, name)) ?? [];
}

/** The package of the same workspace that has a name. Its root is left out: that is often named for the framework it shows. */
export function siblingNamed(inventory: Inventory, user: AnalysedPackage, name: string): AnalysedPackage | undefined {
  const { workspace } = user.facts;
  if (workspace === undefined) return undefined;
  return packagesNamed(inventory, user, name).find(
    (other) => other !== user && other.path !== workspace && other.facts.workspace === workspace,
  );
}

/** Whether a dependency is the repository's own code, and so not the public package of that name. */
export function isOwnDependency(inventory: Inventory, user: AnalysedPackage, dependency: Dependency): boolean {
  const { scope, isDownloaded, name } = dependency;
  return scope === "local" || (!isDownloaded && siblingNamed(inventory, user, name) !== undefined);
}

/** The packages that one uses directly, sorted by path. */
export function packagesUsedBy(inventory: Inventory, user: AnalysedPackage): Package[] {
  const used = user.facts.dependencies.flatMap((dependency) => targetOf(inventory, user, dependency) ?? []);
  return unique(used)
    .filter(({ path }) => path !== user.path)
    .sort((a, b) => compareText(a.path, b.path));
}

function targetOf(inventory: Inventory, user: AnalysedPackage, dependency: Dependency): Package | undefined {
  const { name, folder, scope, isDownloaded } = dependency;
  if (folder !== undefined) {
    const there = indexOf(inventory).byFolder.get(folder);
    return there?.find(({ ecosystem }) => ecosystem.registry === user.ecosystem.registry);
  }
  const sibling = isDownloaded ? undefined : siblingNamed(inventory, user, name);
  if (sibling || scope !== "local") return sibling;
  const [only, another] = packagesNamed(inventory, user, name);
  return another ? undefined : only;
}

/** Their paths, as reports give them. */
export function dependsOn(inventory: Inventory, user: AnalysedPackage): string[] {
  return unique(packagesUsedBy(inventory, user).map(({ path }) => path));
}
