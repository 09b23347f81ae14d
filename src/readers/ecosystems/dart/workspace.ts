// Pub's own workspaces, and those of Melos.

import { isAbove } from "../../../base/paths.js";
import { asTexts, at, type Table } from "../../../formats/values.js";
import { type Files, oncePerScan } from "../../../tree/files.js";
import { compileMembership, type Membership, type Placement } from "../membership.js";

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

/** The outermost workspace that a chain of listings leads to, since a member of a pub workspace may list its own. */
export async function findWorkspace(files: Files, folder: string): Promise<Placement<Workspace>> {
  let workspace = await workspaceAt(files, folder);
  for (const ancestor of files.ancestors(folder).slice(1)) {
    const outer = await workspaceAt(files, ancestor);
    const inner = workspace?.folder ?? folder;
    if (isAbove(inner)) break;
    const membership = outer?.membership(files.relative(ancestor, inner));
    if (membership === "excluded") return { workspace, isExcluded: !isAbove(ancestor) };
    if (membership === "listed") workspace = outer;
  }
  return { workspace };
}
