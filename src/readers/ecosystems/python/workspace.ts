// uv's workspaces.
import { asTexts, at } from "../../../formats/values.js";
import { type Files, oncePerScan } from "../../../tree/files.js";
import { compileMembership, type Membership } from "../membership.js";

export interface Workspace {
  root: string;
  /** The root's `[tool.uv.sources]`, which its members inherit. */
  sources: unknown;
  isExcluded: boolean;
}

const declaredIn = oncePerScan(async (files, folder): Promise<{ has: Membership; sources: unknown } | undefined> => {
  const file = files.pick(folder, "pyproject.toml");
  if (file === undefined || !(await files.text(file))?.includes("workspace")) return undefined;
  const uv = at(await files.toml(file), "tool", "uv");
  const workspace = at(uv, "workspace");
  if (!workspace) return undefined;
  const has = await compileMembership(asTexts(at(workspace, "members")), asTexts(at(workspace, "exclude")));
  return { has, sources: at(uv, "sources") };
});

/** The nearest workspace that speaks of a folder, or that the folder declares. Every member has a pyproject.toml. */
export async function findWorkspace(files: Files, folder: string): Promise<Workspace | undefined> {
  if (!files.pick(folder, "pyproject.toml")) return undefined;
  for (const root of files.ancestors(folder)) {
    const declared = await declaredIn(files, root);
    const membership = root === folder ? "listed" : declared?.has(files.relative(root, folder));
    if (declared && membership) return { root, sources: declared.sources, isExcluded: membership === "excluded" };
  }
  return undefined;
}
