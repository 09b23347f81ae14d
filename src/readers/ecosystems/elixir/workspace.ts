// Umbrella projects, whose children lie in the folder that `apps_path` names.

import { folderOf, isWithin, resolve } from "../../../base/paths.js";
import type { Files } from "../../../tree/files.js";
import type { Dependency } from "../facts.js";
import { mixfileAt } from "./mixfile.js";

export async function workspaceOf(files: Files, folder: string): Promise<string | undefined> {
  for (const ancestor of files.ancestors(folder)) {
    const apps = (await mixfileAt(files, ancestor))?.setting("apps_path");
    if (apps === undefined) continue;
    if (ancestor === folder || resolve(".", apps) === folderOf(files.relative(ancestor, folder))) return ancestor;
  }
  return undefined;
}

/** The tasks of every child's dependencies run at an umbrella's root too. */
export async function withChildren(files: Files, root: string): Promise<Dependency[]> {
  const folders = files.find("mix.exs").filter(({ folder }) => isWithin(root, folder));
  const children = folders.map(async ({ folder }) =>
    (await workspaceOf(files, folder)) === root ? mixfileAt(files, folder) : undefined,
  );
  return (await Promise.all(children)).flatMap((mixfile) => mixfile?.dependencies ?? []);
}
