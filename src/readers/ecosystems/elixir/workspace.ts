// Umbrella projects, whose children lie in the folder that `apps_path` names.

import { folderOf, resolve } from "../../../base/paths.js";
import { type Files, oncePerScan } from "../../../tree/files.js";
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
