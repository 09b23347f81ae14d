// Composer has no workspaces, but a project's path repositories serve as one: it installs and locks those packages.
import { asList, asTable, textAt } from "../../formats/values.js";
import { type Files, oncePerScan } from "../../tree/files.js";
import { isAbove, isWithin, resolve } from "../../tree/paths.js";
import { compileMembership } from "../membership.js";

/** Whether the composer.json of a folder has a path repository for another folder. Undefined if it has none. */
const repositoriesAt = oncePerScan(async (files, folder): Promise<((other: string) => boolean) | undefined> => {
  const file = files.pick(folder, "composer.json");
  const listed = file === undefined ? undefined : (await files.json(file))?.repositories;
  // They are a list, or a table with a name for each.
  const paths = [...asList(listed), ...Object.values(asTable(listed))]
    .filter((repository) => textAt(repository, "type") === "path")
    .flatMap((repository) => resolve(isAbove(folder) ? "." : folder, textAt(repository, "url") ?? "/") ?? []);
  if (paths.length === 0) return undefined;
  const membership = await compileMembership(paths, []);
  return (other) => membership(isAbove(folder) ? files.relative(folder, other) : other) === "listed";
});

/** The nearest project that takes this folder from a path repository; else the folder itself, if it takes others. */
export async function workspaceOf(files: Files, folder: string): Promise<string | undefined> {
  for (const ancestor of files.ancestors(folder).slice(1)) {
    if ((await repositoriesAt(files, ancestor))?.(folder)) return ancestor;
  }
  const takes = await repositoriesAt(files, folder);
  const isRoot =
    takes && files.find("composer.json").some((file) => isWithin(folder, file.folder) && takes(file.folder));
  return isRoot ? folder : undefined;
}

/** The lower-case names of the packages in a project's path repositories. */
export const localNames = oncePerScan(async (files, folder): Promise<Set<string | undefined>> => {
  const takes = await repositoriesAt(files, folder);
  const manifests = takes ? files.find("composer.json").filter((file) => takes(file.folder)) : [];
  const names = manifests.map(async ({ path }) => textAt(await files.json(path), "name")?.toLowerCase());
  return new Set(await Promise.all(names));
});
