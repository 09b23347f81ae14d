// Which Cargo workspace a crate belongs to.

import { isAbove, resolve } from "../../../base/paths.js";
import { asTexts, at, entriesOf, isTable, type Table, textAt } from "../../../formats/values.js";
import { type Files, oncePerScan } from "../../../tree/files.js";
import { compileMembership, type Placement } from "../membership.js";

interface Workspace {
  folder: string;
  manifest: Table;
  /** The folders that `members` spells out, which `exclude` cannot take away. */
  named: Set<string | undefined>;
}

const workspaceAt = oncePerScan(async (files, folder): Promise<Workspace | undefined> => {
  const file = files.pick(folder, "Cargo.toml");
  const manifest = file === undefined ? undefined : await files.toml(file);
  if (!manifest || !isTable(manifest.workspace)) return undefined;
  return { folder, manifest, named: new Set(asTexts(manifest.workspace.members).map((path) => resolve(".", path))) };
});

const membershipAt = oncePerScan(async (files, folder) => {
  const manifest = (await workspaceAt(files, folder))?.manifest;
  // A crate that the root depends on by path is a member without being listed.
  const dependencies = [at(manifest, "workspace", "dependencies"), at(manifest, "dependencies")].flatMap(entriesOf);
  const paths = dependencies.flatMap(([, entry]) => textAt(entry, "path") ?? []);
  const excluded = asTexts(at(manifest, "workspace", "exclude")).map((path) => `${resolve(".", path)}/**`);
  return compileMembership([...asTexts(at(manifest, "workspace", "members")), ...paths], excluded);
});

/** As Cargo does, takes the nearest workspace that does not exclude the crate. */
export async function findWorkspace(files: Files, folder: string): Promise<Placement<Workspace>> {
  const own = await workspaceAt(files, folder);
  let isExcluded = false;
  for (const ancestor of files.ancestors(folder).slice(1)) {
    const workspace = await workspaceAt(files, ancestor);
    if (!workspace) continue;
    const path = files.relative(ancestor, folder);
    const membership = workspace.named.has(path) ? "listed" : (await membershipAt(files, ancestor))(path);
    if (membership === "excluded") isExcluded ||= !isAbove(ancestor);
    else if (membership === "listed" || !isAbove(ancestor)) return { workspace: own ?? workspace, isExcluded };
  }
  return { workspace: own, isExcluded };
}
