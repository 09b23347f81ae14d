// Finds the packages that a main package needs at run time, directly or not.
import { groupBy } from "../../base/collections.js";
import { nameOf } from "../../base/paths.js";
import { nameKey } from "../../inventory/packages/package.js";
import type { Dependency } from "../../readers/ecosystems/facts.js";
import type { Files } from "../../tree/files.js";
import { kindByPath } from "./by-place.js";
import type { Found } from "./subject.js";

/** Maps each needed one of `others` to its first user. It reads only the manifests that a dependency may point to. */
export async function findNeeded(files: Files, main: Found[], others: Found[]): Promise<Map<Found, Found>> {
  const neededBy = new Map<Found, Found>();
  if (others.length === 0) return neededBy;
  const keyOf = (pkg: Found): string => nameKey(pkg, pkg.facts?.name ?? "");
  const byFolder = groupBy(others, ({ path }) => path);
  const byFolderName = groupBy(others, ({ path }) => lastWordOf(nameOf(path)));
  const mainNames = new Set(main.map(keyOf));
  let byName: Map<string, Found[]> | undefined;

  async function read(chosen: readonly Found[] = []): Promise<Found[]> {
    for (const pkg of chosen) pkg.facts ??= await pkg.reader.read(files, pkg.path);
    return chosen.filter(({ facts }) => facts);
  }

  async function targetsOf(user: Found, { name, folder, scope }: Dependency): Promise<Found[]> {
    const { registry } = user.ecosystem;
    if (folder !== undefined) return read(byFolder.get(folder)?.filter((p) => p.ecosystem.registry === registry));
    const key = nameKey(user, name);
    if (mainNames.has(key)) return [];
    // Most names are public packages, so try only the folders that end like the name: packages/ui for "@acme/ui".
    let named = (await read(byFolderName.get(lastWordOf(name)))).filter((pkg) => keyOf(pkg) === key);
    if (scope === "local" && named.length === 0) {
      byName ??= groupBy(await read(others.filter(({ path }) => kindByPath(path) !== "fixture")), keyOf);
      named = byName.get(key) ?? [];
    }
    // A dependency that is marked as local may lie outside the workspace, if only one package has its name.
    if (scope === "local" && named.length === 1) return named;
    return named.filter(({ facts }) => facts?.workspace === user.facts?.workspace);
  }

  // A Set is iterated up to its last item, even one added on the way.
  const users = new Set(main);
  for (const user of users) {
    for (const dependency of user.facts?.dependencies ?? []) {
      const { scope, isShipped, isDownloaded } = dependency;
      const mayBeSibling = scope === "runtime" && !isDownloaded && user.facts?.workspace !== undefined;
      if (!(scope === "local" ? isShipped : mayBeSibling)) continue;
      for (const target of await targetsOf(user, dependency)) {
        // A stub stays `support` even though the product needs it.
        if (users.has(target) || target.facts?.kind === "support") continue;
        neededBy.set(target, user);
        users.add(target);
      }
    }
  }
  return neededBy;
}

function lastWordOf(name: string): string {
  const words = name.toLowerCase().split(/[-_./:]/);
  return words.at(-1) ?? "";
}
