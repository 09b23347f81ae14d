// Which of the repository's packages use which.

import { append, compareText, groupBy, unique } from "../../base/collections.js";
import type { Dependency } from "../../readers/ecosystems/facts.js";
import { type Inventory, onDemand } from "../inventory.js";
import { type AnalysedPackage, nameKey, type Package } from "./package.js";

const indexOf = onDemand(({ packages, analysed }) => ({
  byFolder: groupBy(packages, ({ path }) => path),
  byName: groupBy(analysed, (pkg) => nameKey(pkg, pkg.facts.name ?? "")),
}));

/** The repository's packages with this name, in the same registry as `user`. */
export function packagesNamed(inventory: Inventory, user: Package, name: string): readonly AnalysedPackage[] {
  return indexOf(inventory).byName.get(nameKey(user, name)) ?? [];
}

/**
 * The package with this name in the workspace of `user`. The workspace's root does not count: that of a starter kit is
 * often called "next" or "vue", like the public package that it depends on.
 */
function siblingNamed(inventory: Inventory, user: AnalysedPackage, name: string): AnalysedPackage | undefined {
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

/** The packages that use one directly, in the inventory's order. */
export function usersOf(inventory: Inventory, used: Package): readonly AnalysedPackage[] {
  return usersByPackage(inventory).get(used) ?? [];
}

export function isNeededAtRunTime(inventory: Inventory, used: AnalysedPackage): boolean {
  const needs = ({ name, folder, isShipped, scope, isOffered }: Dependency): boolean =>
    (folder === used.path || name === used.facts.name) && !isOffered && (isShipped || scope === "runtime");
  return usersOf(inventory, used).some(({ kind, facts }) => kind === "main" && facts.dependencies.some(needs));
}

const usersByPackage = onDemand((inventory) => {
  const users = new Map<Package, AnalysedPackage[]>();
  for (const user of inventory.analysed) for (const used of packagesUsedBy(inventory, user)) append(users, used, user);
  return users;
});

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

/** The paths of the packages that one uses directly. */
export function dependsOn(inventory: Inventory, user: AnalysedPackage): string[] {
  return unique(packagesUsedBy(inventory, user).map(({ path }) => path));
}

export function reportOutsideDependencies({ files, analysed }: Inventory): void {
  for (const { folder, file, line } of analysed.flatMap(({ facts }) => facts.dependencies)) {
    if (folder === undefined || files.isInRepository(folder)) continue;
    const where = line() === undefined ? "" : `line ${line()}: `;
    files.diagnostics.add("needs-outside-file", file, `${where}depends on a folder that is outside the repository`);
  }
}
