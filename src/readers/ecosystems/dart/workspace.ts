// Pub's own workspaces, and those of Melos.

import { isAbove } from "../../../base/paths.js";
import { asTexts, at, type Table } from "../../../formats/values.js";
import { type Files, oncePerScan } from "../../../tree/files.js";
import { compileMembership, type Membership, type Placement, placeInWorkspace } from "../membership.js";

export interface Workspace {
  folder: string;
  pubspec?: Table;
  /** Melos's settings: melos.yaml, or since version 7 a key of the pubspec. */
  melos?: { file: string; settings: unknown };
  membership: Membership;
}

const workspaceAt = oncePerScan(async (files, folder): Promise<Workspace | undefined> => {
  const [pubspecFile, melosFile] = [files.pick(folder, "pubspec.yaml"), files.pick(folder, "melos.yaml")];
  const pubspec = pubspecFile === undefined ? undefined : await files.yaml(pubspecFile);
  const settings = melosFile === undefined ? pubspec?.melos : await files.yaml(melosFile);
  const listed = [...asTexts(pubspec?.workspace), ...asTexts(at(settings, "packages"))];
  if (listed.length === 0) return undefined;
  const file = melosFile ?? pubspecFile;
  const membership = await compileMembership(listed, asTexts(at(settings, "ignore")));
  return { folder, pubspec, melos: file && settings ? { file, settings } : undefined, membership };
});

/** A member of a pub workspace may list members of its own. They all belong to the outermost. */
export async function findWorkspace(files: Files, folder: string): Promise<Placement<Workspace>> {
  const placement = await placeInWorkspace(files, folder, workspaceAt);
  const root = placement.workspace?.folder;
  if (root === undefined || root === folder || isAbove(root)) return placement;
  return findWorkspace(files, root);
}
