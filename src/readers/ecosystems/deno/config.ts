// deno.json, and the workspace that lists it.
import { asTexts, at } from "../../../formats/values.js";
import { type Files, oncePerScan } from "../../../tree/files.js";
import { type Manifest, manifestIn } from "../keyed-manifest.js";
import { compileMembership, type Membership, type Placement, placeInWorkspace } from "../membership.js";
import { readManifest } from "../node/manifest.js";

interface Workspace {
  root: string;
  membership: Membership;
}

export const configAt = oncePerScan(async (files, folder): Promise<Manifest | undefined> => {
  const file = files.pick(folder, "deno.json", "deno.jsonc");
  return file === undefined ? undefined : manifestIn(files, file);
});

/** The workspace whose root a folder is, else the one that lists it. */
export async function findWorkspace(files: Files, folder: string): Promise<Placement<Workspace>> {
  const own = await workspaceAt(files, folder);
  return own ? { workspace: own } : placeInWorkspace(files, folder, workspaceAt);
}

const workspaceAt = oncePerScan(async (files, root): Promise<Workspace | undefined> => {
  const declared = at((await configAt(files, root))?.data, "workspace");
  // Deno also installs the workspaces of a package.json.
  const ofNode = files.pick(root, "deno.lock") && at((await readManifest(files, root))?.data, "workspaces");
  const globs = [...asTexts(at(declared, "members") ?? declared), ...asTexts(ofNode || undefined)];
  return globs.length > 0 ? { root, membership: await compileMembership(globs) } : undefined;
});
