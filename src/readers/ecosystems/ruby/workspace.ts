// Bundler has no workspaces, but a Gemfile that takes gems from folders serves as one: it installs and locks them.

import { folderOf, isWithin } from "../../../base/paths.js";
import type { Files } from "../../../tree/files.js";
import { gemfileAt } from "./gemfile.js";

/** The nearest folder whose Gemfile takes this folder's gem; else the folder itself, if it takes others. */
export async function workspaceOf(files: Files, folder: string, isGem: boolean): Promise<string | undefined> {
  for (const ancestor of isGem ? files.ancestors(folder).slice(1) : []) {
    const paths = (await gemfileAt(files, ancestor))?.paths;
    if (paths && takes(paths, files.relative(ancestor, folder))) return ancestor;
  }
  const paths = (await gemfileAt(files, folder))?.paths;
  if (!paths?.size) return undefined;
  const below = files.find("*.gemspec").filter((file) => file.folder !== folder && isWithin(folder, file.folder));
  return below.some((file) => takes(paths, files.relative(folder, file.folder))) ? folder : undefined;
}

/** Bundler looks for gemspecs in a path and in the folders right under it. */
function takes(paths: ReadonlySet<string | undefined>, folder: string): boolean {
  return paths.has(folder) || paths.has(folderOf(folder));
}
