// Which packages own a path, and which ones a change to it affects.

import { unique } from "../../base/collections.js";
import { folderOf, isWithin } from "../../base/paths.js";
import { membersOf } from "../../inventory/commands/scripts.js";
import type { Inventory } from "../../inventory/inventory.js";
import { usersOf } from "../../inventory/packages/edges.js";
import type { AnalysedPackage } from "../../inventory/packages/package.js";
import type { Registry } from "../../readers/ecosystems/registry.js";
import { LANGUAGES } from "../../readers/source/languages.js";

/** The package that owns a file or folder, existing or not, and then those of its ecosystem around it. */
export function holdersOf(inventory: Inventory, path: string): AnalysedPackage[] {
  let folder = path;
  while (!inventory.files.folders.has(folder)) folder = folderOf(folder);
  const { holders } = inventory.placeOf({ folder });
  const registry = registryOf(path);
  const nearest = holders.filter((pkg) => pkg.path === holders[0]?.path);
  const owner =
    holders.find((pkg) => isManifestOf(pkg, path)) ??
    holders.find(({ ecosystem }) => ecosystem.registry === registry) ??
    nearest.find((pkg) => pkg.kind === "main" && isTestOf(pkg, path)) ??
    nearest.find((pkg) => isTestOf(pkg, path)) ??
    nearest.find(({ kind }) => kind === "main") ??
    nearest[0];
  return owner ? holders.slice(holders.indexOf(owner)).filter(({ ecosystem }) => ecosystem === owner.ecosystem) : [];
}

/** The registry of the language that a file is written in. */
export function registryOf(path: string): Registry | undefined {
  return LANGUAGES.get(path.slice(path.lastIndexOf(".") + 1).toLowerCase())?.registry;
}

/** Some tests have an extension of their own, as Perl's .t files do. */
function isTestOf({ reader }: AnalysedPackage, path: string): boolean {
  return reader.programs?.some(({ job, takes }) => job === "test" && takes?.test(path)) === true;
}

function isManifestOf({ facts, ecosystem, path: folder }: AnalysedPackage, path: string): boolean {
  const isNamed = folderOf(path) === folder && ecosystem.manifests.some((name) => `/${path}`.endsWith(`/${name}`));
  return isNamed || facts.lockFile === path || facts.manifests.includes(path);
}

/** The owners of the paths and all that depend on them, each after the packages that it uses. */
export function affectedBy(inventory: Inventory, paths: readonly string[]): AnalysedPackage[] {
  // A Set visits what is added to it on the way.
  const affected = new Set(unique(paths).flatMap((path) => changedPackages(inventory, path)));
  for (const pkg of affected) for (const user of usersOf(inventory, pkg)) affected.add(user);

  // A topological sort: a package is added once all the affected packages that it uses have been.
  const waitingFor = new Map([...affected].map((pkg) => [pkg, 0]));
  for (const pkg of affected) {
    for (const user of usersOf(inventory, pkg)) waitingFor.set(user, (waitingFor.get(user) ?? 0) + 1);
  }
  const ordered = new Set(inventory.analysed.filter((pkg) => waitingFor.get(pkg) === 0));
  for (const pkg of ordered) {
    for (const user of usersOf(inventory, pkg)) {
      waitingFor.set(user, (waitingFor.get(user) ?? 0) - 1);
      if (waitingFor.get(user) === 0) ordered.add(user);
    }
  }
  // Packages that use each other in a circle have no order.
  return unique([...ordered, ...affected]);
}

function changedPackages(inventory: Inventory, path: string): AnalysedPackage[] {
  const [owner] = holdersOf(inventory, path);
  const inside = inventory.files.folders.has(path) ? inventory.analysed.filter((pkg) => isWithin(path, pkg.path)) : [];
  if (!owner) return inside;
  const members = isManifestOf(owner, path) ? membersOf(inventory, owner.path) : [];
  return [owner, ...inside, ...members.filter(({ ecosystem }) => ecosystem === owner.ecosystem)];
}
