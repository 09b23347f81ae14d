// Finds where the packages are, from the names of files alone.
import { compareText, unique } from "../../base/collections.js";
import type { Files } from "../../tree/files.js";
import { bazelBuilds } from "./bazel/locate.js";
import type { Ecosystem, Reader } from "./ecosystem.js";
import { ECOSYSTEMS } from "./index.js";

/** A folder with a manifest of one ecosystem. Reading the manifest may still show that it is no package. */
export interface Located {
  readonly path: string;
  readonly ecosystem: Ecosystem;
  readonly reader: Reader;
}

/** Sorted by path, with the scanned folder first. */
export async function locatePackages(files: Files): Promise<Located[]> {
  const located: Located[] = [];
  const builds = bazelBuilds(files, ECOSYSTEMS);
  for (const ecosystem of ECOSYSTEMS) {
    const manifests = ecosystem.manifests.flatMap((pattern) => files.find(pattern));
    const bazel = builds.flatMap((build) => (build.ecosystem === ecosystem ? build.folder : []));
    if (manifests.length === 0 && bazel.length === 0) continue;
    let reader = await ecosystem.load();
    const own = manifests.flatMap((file) => (reader.locate ? reader.locate(files, file) : file.folder) ?? []);
    if (bazel.length > 0) reader = (await import("./bazel/reader.js")).withBazel(reader, ecosystem, { bazel, own });
    for (const path of unique([...own, ...bazel])) located.push({ path, ecosystem, reader });
  }
  return located.sort((a, b) => Number(b.path === ".") - Number(a.path === ".") || compareText(a.path, b.path));
}

/** Drops each package whose folder also has a package of an ecosystem that `replaces` its own. */
export function withoutReplaced<T extends Located>(packages: readonly T[]): T[] {
  const replacing = packages.filter(({ ecosystem }) => ecosystem.replaces);
  const replaced = new Set(replacing.map(({ ecosystem, path }) => `${ecosystem.replaces} ${path}`));
  return packages.filter(({ ecosystem, path }) => !replaced.has(`${ecosystem.name} ${path}`));
}
