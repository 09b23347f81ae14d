import { asTexts, at, type Table, textAt } from "../../formats/values.js";
import { type Files, oncePerScan } from "../../tree/files.js";
import { compileMembership, type Membership } from "../membership.js";
import { type Overrides, overridesOf } from "./manifest.js";

export interface Workspace {
  root: string;
  /** Undefined where the root has settings but no members. */
  membership: Membership | undefined;
  overrides: Overrides;
  catalogRange(catalog: string, name: string): string | undefined;
}

/** The nearest workspace that lists a folder, else the one whose root it is. */
export async function findWorkspace(
  files: Files,
  folder: string,
): Promise<{ workspace?: Workspace; isExcluded?: boolean }> {
  const own = await workspaceAt(files, folder);
  // Yarn lets workspaces nest, but one with a lock file stands alone.
  if (own && files.pick(folder, "pnpm-lock.yaml", "pnpm-workspace.yaml", "yarn.lock")) return { workspace: own };
  for (const ancestor of files.ancestors(folder).slice(1)) {
    const workspace = await workspaceAt(files, ancestor);
    const membership = workspace?.membership?.(files.relative(ancestor, folder));
    if (membership === "listed") return { workspace };
    if (membership === "excluded") return { workspace: own, isExcluded: true };
  }
  return { workspace: own };
}

const workspaceAt = oncePerScan(async (files, root): Promise<Workspace | undefined> => {
  const read = async (name: string, format: "json" | "yaml"): Promise<Table | undefined> => {
    const path = files.pick(root, name);
    return path === undefined ? undefined : files[format](path);
  };
  const manifest = await read("package.json", "json");
  const pnpm = await read("pnpm-workspace.yaml", "yaml");
  const declared = at(manifest, "workspaces");
  const listed = at(pnpm, "packages") ?? at(declared, "packages") ?? declared;
  const globs = asTexts(listed ?? at(await read("lerna.json", "json"), "packages"));
  if (globs.length === 0 && !pnpm) return undefined;

  // pnpm, Bun (in either place) and Yarn each keep catalogs in their own file.
  const holders = [pnpm, declared, manifest, pnpm ? undefined : await read(".yarnrc.yml", "yaml")];
  const excluded = globs.filter((glob) => glob.startsWith("!")).map((glob) => glob.slice(1));
  const included = globs.filter((glob) => !glob.startsWith("!") && glob !== ".");
  return {
    root,
    membership: included.length > 0 ? await compileMembership(included, excluded) : undefined,
    overrides: overridesOf(manifest, pnpm),
    catalogRange(catalog, name) {
      for (const holder of holders) {
        const range = textAt(
          holder,
          ...(catalog === "default" && at(holder, "catalog") ? ["catalog"] : ["catalogs", catalog]),
          name,
        );
        if (range !== undefined) return range;
      }
      return undefined;
    },
  };
});
