// Composer has no workspaces, but a project's path repositories serve as one: it installs and locks those packages.

import { isAbove, isWithin, join, resolve } from "../../../base/paths.js";
import { asList, asTable, textAt } from "../../../formats/values.js";
import { type Files, oncePerScan } from "../../../tree/files.js";
import { compileMembership, placeInWorkspace, type Verdict } from "../membership.js";

interface Repositories {
  includes(folder: string): boolean;
  members: string[];
  /** The folder of each of their packages, by its name in lower case. */
  folders: Map<string | undefined, string>;
}

/**
 * The packages in a set of path repositories. It is cached by their paths, joined by newlines, because in a monorepo
 * every package lists the same ones.
 */
const repositoriesFor = oncePerScan(async (files, lines): Promise<Repositories> => {
  const paths = new Set(lines.split("\n"));
  const globs = [...paths].filter((path) => /[*?{[]/.test(path));
  const membership = globs.length > 0 ? await compileMembership(globs) : undefined;
  const includes = (folder: string): boolean => paths.has(folder) || membership?.(folder) === "listed";
  const candidates = membership ? files.find("composer.json") : [...paths].flatMap((path) => files.inFolder(path));
  const manifests = candidates.filter(({ name, folder }) => name === "composer.json" && includes(folder));
  const named = manifests.map(
    async ({ path, folder }) => [textAt(await files.json(path), "name")?.toLowerCase(), folder] as const,
  );
  return { includes, members: manifests.map(({ folder }) => folder), folders: new Map(await Promise.all(named)) };
});

/**
 * A project's path repositories. Their paths are relative to the scanned folder, or to `folder` if that lies above it.
 */
const repositoriesAt = oncePerScan(async (files, folder): Promise<Repositories> => {
  const file = files.pick(folder, "composer.json");
  const listed = file === undefined ? undefined : (await files.json(file))?.repositories;
  // They are a list, or a table with a name for each.
  const paths = [...asList(listed), ...Object.values(asTable(listed))]
    .filter((repository) => textAt(repository, "type") === "path")
    .flatMap((repository) => resolve(isAbove(folder) ? "." : folder, textAt(repository, "url") ?? "/") ?? []);
  return repositoriesFor(files, paths.join("\n"));
});

const projectAt = oncePerScan(async (files, root) => {
  const { includes } = await repositoriesAt(files, root);
  return {
    root,
    membership: (folder: string): Verdict =>
      includes(isAbove(root) ? folder : join(root, folder)) ? "listed" : undefined,
  };
});

/** The nearest project that includes this folder from a path repository; else the folder itself, if it includes others. */
export async function workspaceOf(files: Files, folder: string): Promise<string | undefined> {
  const { workspace } = await placeInWorkspace(files, folder, projectAt);
  if (workspace && workspace.root !== folder) return workspace.root;
  const { members } = await repositoriesAt(files, folder);
  return members.some((member) => member !== folder && isWithin(folder, member)) ? folder : undefined;
}

/** Finds the folder of a package in the path repositories of these projects. */
export async function localPackages(files: Files, ...folders: string[]): Promise<(name: string) => string | undefined> {
  const all = await Promise.all(folders.map((folder) => repositoriesAt(files, folder)));
  return (name) => all.map((repositories) => repositories.folders.get(name.toLowerCase())).find(Boolean);
}
