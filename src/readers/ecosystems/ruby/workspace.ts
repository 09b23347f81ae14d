// Bundler has no workspaces, but a Gemfile that takes gems from folders serves as one: it installs and locks them.

import { folderOf, isWithin } from "../../../base/paths.js";
import { type Files, oncePerScan } from "../../../tree/files.js";
import { placeInWorkspace, type Verdict } from "../membership.js";
import { gemfileAt } from "./gemfile.js";

/** The nearest folder whose Gemfile takes this folder's gem; else the folder itself, if it takes others. */
export async function workspaceOf(files: Files, folder: string, isGem: boolean): Promise<string | undefined> {
  const { workspace } = isGem ? await placeInWorkspace(files, folder, bundleAt) : {};
  if (workspace && workspace.root !== folder) return workspace.root;
  const paths = (await gemfileAt(files, folder))?.paths;
  // Most gems have a Gemfile that takes only their own folder.
  if (!paths?.size || !foldersAboveGems(files, "").has(folder)) return undefined;
  const below = files.find("*.gemspec").filter((file) => file.folder !== folder && isWithin(folder, file.folder));
  return below.some((file) => isOnPaths(paths, files.relative(folder, file.folder))) ? folder : undefined;
}

const bundleAt = oncePerScan(async (files, root) => {
  const paths = (await gemfileAt(files, root))?.paths;
  return paths && { root, membership: (folder: string): Verdict => (isOnPaths(paths, folder) ? "listed" : undefined) };
});

const foldersAboveGems = oncePerScan(
  (files) => new Set(files.find("*.gemspec").flatMap(({ folder }) => files.ancestors(folder).slice(1))),
);

/** Bundler looks for gemspecs in a path and in the folders right under it. */
function isOnPaths(paths: ReadonlySet<string | undefined>, folder: string): boolean {
  return paths.has(folder) || paths.has(folderOf(folder));
}
