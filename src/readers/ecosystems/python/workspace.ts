// The workspaces of uv and Rye, and uv's table of where packages come from.
import { resolve } from "../../../base/paths.js";
import { asList, asTexts, at, entriesOf } from "../../../formats/values.js";
import { type Files, oncePerScan } from "../../../tree/files.js";
import { compileMembership, type Membership, type Placement, placeInWorkspace } from "../membership.js";
import { pathOfSource, pypiName } from "./requirement.js";

/** The dependencies that come from the repository, by name. A member of the workspace is given without its folder. */
export type Sources = ReadonlyMap<string, { folder?: string }>;

export interface Workspace {
  root: string;
  manager: "uv" | "rye";
  /** The root's, which its members inherit. */
  sources: Sources;
  membership: Membership;
}

const workspaceAt = oncePerScan(async (files, root): Promise<Workspace | undefined> => {
  const file = files.pick(root, "pyproject.toml");
  if (file === undefined || !(await files.text(file))?.includes("workspace")) return undefined;
  const pyproject = await files.toml(file);
  const manager = (["uv", "rye"] as const).find((name) => at(pyproject, "tool", name, "workspace"));
  if (!manager) return undefined;
  const settings = at(pyproject, "tool", manager, "workspace");
  // Without a list, Rye takes every project below the root.
  const members = asTexts(at(settings, "members") ?? (manager === "rye" ? "**" : []));
  const membership = await compileMembership(members, asTexts(at(settings, "exclude")));
  return { root, manager, sources: sourcesIn(pyproject, root), membership };
});

/** Every member has a pyproject.toml. */
export async function findWorkspace(files: Files, folder: string): Promise<Placement<Workspace>> {
  if (!files.pick(folder, "pyproject.toml")) return {};
  const own = await workspaceAt(files, folder);
  return own ? { workspace: own } : placeInWorkspace(files, folder, workspaceAt);
}

export function sourcesIn(pyproject: unknown, folder: string): Sources {
  const sources = new Map<string, { folder?: string }>();
  for (const [name, value] of entriesOf(at(pyproject, "tool", "uv", "sources"))) {
    for (const source of asList(value)) {
      const path = pathOfSource(source);
      if (path !== undefined) sources.set(pypiName(name), { folder: resolve(folder, path) });
      else if (at(source, "workspace") === true) sources.set(pypiName(name), {});
    }
  }
  return sources;
}
