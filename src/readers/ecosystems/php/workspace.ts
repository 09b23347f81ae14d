// Composer has no workspaces, but a project's path repositories serve as one: it installs and locks those packages.

import { isAbove, isWithin, resolve } from "../../../base/paths.js";
import { asList, asTable, textAt } from "../../../formats/values.js";
import { type Files, oncePerScan } from "../../../tree/files.js";
import { compileMembership } from "../membership.js";

interface Repositories {
  takes(folder: string): boolean;
  /** The folders of their packages, and those packages' names in lower case. */
  members: string[];
  names: Set<string | undefined>;
}

/** Kept by their paths, one to a line, because in a monorepo every package names the same ones. */
const repositoriesFor = oncePerScan(async (files, lines): Promise<Repositories> => {
  const paths = new Set(lines.split("\n"));
  const globs = [...paths].filter((path) => /[*?{[]/.test(path));
  const membership = globs.length > 0 ? await compileMembership(globs) : undefined;
  const takes = (folder: string): boolean => paths.has(folder) || membership?.(folder) === "listed";
  const candidates = membership ? files.find("composer.json") : [...paths].flatMap((path) => files.inFolder(path));
  const manifests = candidates.filter(({ name, folder }) => name === "composer.json" && takes(folder));
  const names = manifests.map(async ({ path }) => textAt(await files.json(path), "name")?.toLowerCase());
  return { takes, members: manifests.map(({ folder }) => folder), names: new Set(await Promise.all(names)) };
});

/** Those of a folder above the scanned one take paths as seen from there. */
const repositoriesAt = oncePerScan(async (files, folder): Promise<Repositories> => {
  const file = files.pick(folder, "composer.json");
  const listed = file === undefined ? undefined : (await files.json(file))?.repositories;
  // They are a list, or a table with a name for each.
  const paths = [...asList(listed), ...Object.values(asTable(listed))]
    .filter((repository) => textAt(repository, "type") === "path")
    .flatMap((repository) => resolve(isAbove(folder) ? "." : folder, textAt(repository, "url") ?? "/") ?? []);
  return repositoriesFor(files, paths.join("\n"));
});

/** The nearest project that takes this folder from a path repository; else the folder itself, if it takes others. */
export async function workspaceOf(files: Files, folder: string): Promise<string | undefined> {
  for (const ancestor of files.ancestors(folder).slice(1)) {
    const path = isAbove(ancestor) ? files.relative(ancestor, folder) : folder;
    if ((await repositoriesAt(files, ancestor)).takes(path)) return ancestor;
  }
  const { members } = await repositoriesAt(files, folder);
  return members.some((member) => member !== folder && isWithin(folder, member)) ? folder : undefined;
}

/** Whether a name is that of a package in a path repository of one of these folders. */
export async function localPackages(files: Files, ...folders: string[]): Promise<(name: string) => boolean> {
  const all = await Promise.all(folders.map((folder) => repositoriesAt(files, folder)));
  return (name) => all.some(({ names }) => names.has(name.toLowerCase()));
}
