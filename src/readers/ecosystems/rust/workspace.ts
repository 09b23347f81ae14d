// Which Cargo workspace a crate belongs to.

import { isAbove, resolve } from "../../../base/paths.js";
import { asTexts, at, entriesOf, isTable, type Table, textAt } from "../../../formats/values.js";
import { type Files, oncePerScan } from "../../../tree/files.js";
import { compileMembership, type Membership, type Placement, placeInWorkspace } from "../membership.js";
import { entriesIn } from "./dependencies.js";
import { type Manifest, readManifest } from "./manifest.js";

interface Workspace {
  folder: string;
  manifest: Manifest;
  /** Whether it has members besides its root. */
  hasMembers: boolean;
  membership: Membership;
}

const workspaceAt = oncePerScan(async (files, folder): Promise<Workspace | undefined> => {
  const file = files.pick(folder, "Cargo.toml");
  const manifest = file === undefined ? undefined : await readManifest(files, file);
  const settings = manifest?.table.workspace;
  if (!manifest || !isTable(settings)) return undefined;
  const normalised = (paths: string[]): string[] => paths.flatMap((path) => resolve(".", path) ?? []);
  const listed = new Set(normalised(asTexts(settings.members)));
  const byPath = normalised(pathDependencies(manifest.table)).filter((path) => !isAbove(path));
  const excluded = normalised(asTexts(settings.exclude)).map((path) => `${path}/**`);
  const fits = await compileMembership([...listed, ...byPath], excluded);
  return {
    folder,
    manifest,
    hasMembers: [...listed, ...byPath.filter((path) => fits(path) === "listed")].some((path) => path !== "."),
    membership(path) {
      // `exclude` cannot take away a folder that `members` spells out.
      const verdict = listed.has(path) ? "listed" : fits(path);
      // A member's own path dependencies are members too, so in the scanned folder any crate may be one.
      if (!isAbove(folder)) return verdict ?? "listed";
      return verdict === "excluded" ? undefined : verdict;
    },
  };
});

/** A crate that the root depends on by path is a member without being listed. */
function pathDependencies(root: Table): string[] {
  const shared = entriesOf(at(root, "workspace", "dependencies")).map(([, value]) => value);
  return [...shared, ...entriesIn(root).map(({ value }) => value)].flatMap((value) => textAt(value, "path") ?? []);
}

/** A crate with a `[workspace]` of its own belongs to no other. */
export async function findWorkspace(files: Files, folder: string): Promise<Placement<Workspace>> {
  const placement = await placeInWorkspace(files, folder, workspaceAt);
  return { ...placement, workspace: (await workspaceAt(files, folder)) ?? placement.workspace };
}
