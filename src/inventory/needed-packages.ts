// A package that a main package needs at run time is main, whatever its folder is called.
import { groupBy } from "../base/collections.js";
import { nameOf } from "../base/paths.js";
import type { Dependency } from "../readers/ecosystems/facts.js";
import { canonicalName } from "../readers/ecosystems/registry.js";
import type { Files } from "../tree/files.js";
import { isAnalysed, type Package } from "./package.js";

/** Reads the manifests of the packages that it makes main, and of those that it must tell apart by name. */
export async function promoteNeededPackages(files: Files, packages: readonly Package[]): Promise<void> {
  const main = new Set(packages.filter(({ kind }) => kind === "main"));
  const others = packages.filter((pkg) => !main.has(pkg) && !pkg.isKindForced);
  if (others.length === 0) return;

  const key = ({ ecosystem: { registry } }: Package, name: string): string =>
    `${registry.id} ${canonicalName(registry, name)}`;
  const byFolder = groupBy(others, ({ path }) => path);
  const byFolderName = groupBy(others, ({ path }) => lastWordOf(nameOf(path)));
  const mainNames = new Set([...main].map((pkg) => key(pkg, pkg.facts?.name ?? "")));
  let byName: Map<string, Package[]> | undefined;

  async function read(chosen: readonly Package[]): Promise<Package[]> {
    for (const pkg of chosen) pkg.facts ??= await pkg.reader.read(files, pkg.path);
    return chosen.filter(isAnalysed);
  }

  async function targetsOf(user: Package, { name, folder, scope }: Dependency): Promise<Package[]> {
    const { registry } = user.ecosystem;
    if (folder !== undefined) return read(byFolder.get(folder)?.filter((p) => p.ecosystem.registry === registry) ?? []);
    if (mainNames.has(key(user, name))) return [];
    let named: Package[];
    if (scope === "local") {
      byName ??= groupBy(await read(others), (pkg) => key(pkg, pkg.facts?.name ?? ""));
      named = byName.get(key(user, name)) ?? [];
    } else {
      // Most such names are public, so only a package whose folder is named alike is read.
      const alike = await read(byFolderName.get(lastWordOf(name)) ?? []);
      named = alike.filter((pkg) => key(pkg, pkg.facts?.name ?? "") === key(user, name));
    }
    const siblings = named.filter(({ facts }) => facts?.workspace === user.facts?.workspace);
    return siblings.length > 0 || scope !== "local" || named.length > 1 ? siblings : named;
  }

  // A Set is iterated up to its last item, even one added on the way.
  for (const user of main) {
    for (const dependency of user.facts?.dependencies ?? []) {
      const { scope, isShipped, isDownloaded } = dependency;
      const mayBeSibling = scope === "runtime" && !isDownloaded && user.facts?.workspace !== undefined;
      if (!(scope === "local" ? isShipped : mayBeSibling)) continue;
      for (const target of await targetsOf(user, dependency)) {
        // A stub or a native shell is needed too, and is still no product.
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
