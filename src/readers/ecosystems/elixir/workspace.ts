// Umbrella projects, whose children lie in the folder that `apps_path` names.

import { folderOf, resolve } from "../../../base/paths.js";
import { type Files, oncePerScan } from "../../../tree/files.js";
import type { Dependency } from "../facts.js";
import { type Membership, placeInWorkspace } from "../membership.js";
import { mixfileAt } from "./mixfile.js";

const umbrellaAt = oncePerScan(async (files, root): Promise<{ root: string; membership: Membership } | undefined> => {
  const apps = (await mixfileAt(files, root))?.setting("apps_path");
  if (apps === undefined) return undefined;
  return { root, membership: (path) => (folderOf(path) === resolve(".", apps) ? "listed" : undefined) };
});

export async function workspaceOf(files: Files, folder: string): Promise<string | undefined> {
  return (await placeInWorkspace(files, folder, umbrellaAt)).workspace?.root;
}

/** The dependencies of an umbrella and of its children, whose tasks run at its root too. */
export async function withChildren(files: Files, root: string): Promise<Dependency[]> {
  const members = files
    .find("mix.exs")
    .map(async ({ folder }) => ((await workspaceOf(files, folder)) === root ? mixfileAt(files, folder) : undefined));
  return (await Promise.all(members)).flatMap((mixfile) => mixfile?.dependencies ?? []);
}
