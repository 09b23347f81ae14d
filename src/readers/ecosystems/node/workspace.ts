import { asTexts, at, textAt } from "../../../formats/values.js";
import { type Files, oncePerScan } from "../../../tree/files.js";
import { compileMembership, type Membership, type Placement, placeInWorkspace } from "../membership.js";
import { type Overrides, overridesOf, readManifest } from "./manifest.js";

export interface Workspace {
  root: string;
  /** Undefined where the root has settings but no members. */
  membership: Membership | undefined;
  overrides: Overrides;
  catalogRange(catalog: string, name: string): string | undefined;
}

/** The nearest workspace that lists a folder, else the one whose root it is. */
export async function findWorkspace(files: Files, folder: string): Promise<Placement<Workspace>> {
  const own = await workspaceAt(files, folder);
  // Yarn lets workspaces nest, but one with a lock file stands alone.
  if (own && files.pick(folder, "pnpm-lock.yaml", "pnpm-workspace.yaml", "yarn.lock")) return { workspace: own };
  return placeInWorkspace(files, folder, workspaceAt);
}

const workspaceAt = oncePerScan(async (files, root): Promise<Workspace | undefined> => {
  const [pnpmFile, yarnFile, lernaFile] = ["pnpm-workspace.yaml", ".yarnrc.yml", "lerna.json"].map((name) =>
    files.pick(root, name),
  );
  const manifest = (await readManifest(files, root))?.data;
  const pnpm = pnpmFile ? await files.yaml(pnpmFile) : undefined;
  // Few have catalogs, and nothing else in Yarn's file is worth loading the YAML parser for.
  const yarn = yarnFile && (await files.text(yarnFile))?.includes("catalog") ? await files.yaml(yarnFile) : undefined;
  const declared = at(manifest, "workspaces");
  const listed = at(pnpm, "packages") ?? at(declared, "packages") ?? declared;
  const globs = asTexts(listed ?? (lernaFile && at(await files.json(lernaFile), "packages"))).filter(
    (glob) => glob !== ".",
  );
  if (globs.length === 0 && !pnpm && !yarn) return undefined;

  // pnpm, Bun (in either place) and Yarn each keep catalogs in their own file.
  const holders = [pnpm, declared, manifest, yarn];
  return {
    root,
    membership: globs.length > 0 ? await compileMembership(globs) : undefined,
    overrides: overridesOf(manifest, pnpm),
    catalogRange: (catalog, name) => holders.map((holder) => textAt(catalogIn(holder, catalog), name)).find(Boolean),
  };
});

function catalogIn(holder: unknown, name: string): unknown {
  return at(holder, "catalogs", name) ?? (name === "default" ? at(holder, "catalog") : undefined);
}
