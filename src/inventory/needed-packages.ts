// A package that a main package needs at run time is main, whatever its folder is called.

import { groupBy } from "../base/collections.js";
import { nameOf } from "../base/paths.js";
import type { Dependency } from "../readers/ecosystems/facts.js";
import type { Files } from "../tree/files.js";
import { isAnalysed, nameKey, type Package } from "./packages/package.js";

/**
 * Changes the `kind` of such packages. The manifests of docs and examples are not read yet, so this reads those that a
 * dependency may point to.
 */
export async function promoteNeededPackages(files: Files, packages: readonly Package[]): Promise<void> {
  const main = new Set(packages.filter(({ kind }) => kind === "main"));
  const others = packages.filter((pkg) => !main.has(pkg) && !pkg.isKindForced);
  if (others.length === 0) return;

  const byFolder = groupBy(others, ({ path }) => path);
  const byFolderName = groupBy(others, ({ path }) => lastWordOf(nameOf(path)));
  const mainNames = new Set([...main].map((pkg) => nameKey(pkg, pkg.facts?.name ?? "")));
  let byName: Map<string, Package[]> | undefined;

  async function read(chosen: readonly Package[]): Promise<Package[]> {
    for (const pkg of chosen) pkg.facts ??= await pkg.reader.read(files, pkg.path);
    return chosen.filter(isAnalysed);
  }

  async function targetsOf(user: Package, { name, folder, scope }: Dependency): Promise<Package[]> {
    const { registry } = user.ecosystem;
    if (folder !== undefined) return read(byFolder.get(folder)?.filter((p) => p.ecosystem.registry === registry) ?? []);
    if (mainNames.has(nameKey(user, name))) return [];
    let named: Package[];
    if (scope === "local") {
      byName ??= groupBy(await read(others), (pkg) => nameKey(pkg, pkg.facts?.name ?? ""));
      named = byName.get(nameKey(user, name)) ?? [];
    } else {
      // Nearly all such names are public packages. To read few manifests, try only the folders that end like the name:
      // packages/ui for "@acme/ui".
      const alike = await read(byFolderName.get(lastWordOf(name)) ?? []);
      named = alike.filter((pkg) => nameKey(pkg, pkg.facts?.name ?? "") === nameKey(user, name));
    }
    const siblings = named.filter(({ facts }) => facts?.workspace === user.facts?.workspace);
    // A dependency that is marked as local may lie outside the workspace, if only one package has its name.
    const isOnlyCandidate = scope === "local" && named.length === 1;
    return isOnlyCandidate ? named : siblings;
  }

  // A Set is iterated up to its last item, even one added on the way.
  for (const user of main) {
    for (const dependency of user.facts?.dependencies ?? []) {
      const { scope, isShipped, isDownloaded } = dependency;
      const mayBeSibling = scope === "runtime" && !isDownloaded && user.facts?.workspace !== undefined;
      if (!(scope === "local" ? isShipped : mayBeSibling)) continue;
      for (const target of await targetsOf(user, dependency)) {
        // A stub, or the ios/ of a mobile app, stays `support` even though the product needs it.
        if (target.facts?.kind === "support" || target.isShell) continue;
        target.kind = "main";
        target.isNeeded = true;
        main.add(target);
      }
    }
  }
}

function lastWordOf(name: string): string {
  const words = name.toLowerCase().split(/[-_./:]/);
  return words.at(-1) ?? "";
}
