import { memoize, unique } from "../../../base/collections.js";
import { isAbove, isWithin } from "../../../base/paths.js";
import { compileGlobs } from "../../../formats/glob.js";
import { asText, asTexts, at, entriesOf, type Table, textAt } from "../../../formats/values.js";
import { type Files, oncePerScan } from "../../../tree/files.js";
import { compileMembership, type Membership, type Placement, placeInWorkspace } from "../membership.js";
import type { NodeManager } from "./manager.js";
import { readManifest } from "./manifest.js";
import { rushAt } from "./rush.js";
import { yarnSetting } from "./settings.js";

export interface Workspace {
  root: string;
  /** Undefined where the root has settings but no members. */
  membership: Membership | undefined;
  /** Forced ranges, by package name. */
  overrides(manager?: NodeManager): ReadonlyMap<string, string>;
  catalogRange(catalog: string, name: string): string | undefined;
}

/** The nearest workspace that lists a folder, else the one whose root it is. */
export async function findWorkspace(files: Files, folder: string): Promise<Placement<Workspace>> {
  const own = await workspaceAt(files, folder);
  // Yarn lets workspaces nest, but one with a lock file stands alone.
  if (own && files.pick(folder, "pnpm-lock.yaml", "pnpm-workspace.yaml", "yarn.lock")) return { workspace: own };
  return placeInWorkspace(files, folder, workspaceAt);
}

/** The folders with a manifest that a workspace lists, as far as they lie in the scanned folder. */
export async function membersOf(files: Files, root: string): Promise<string[]> {
  const membership = (await workspaceAt(files, root))?.membership;
  if (!membership) return [];
  const folders = unique([...files.find("package.json"), ...files.find("package.json5")].map(({ folder }) => folder));
  const below = folders.filter((folder) => folder !== root && (isAbove(root) || isWithin(root, folder)));
  return below.filter((folder) => membership(files.relative(root, folder)) === "listed");
}

const workspaceAt = oncePerScan(async (files, root): Promise<Workspace | undefined> => {
  const pnpmFile = files.pick(root, "pnpm-workspace.yaml");
  const pnpm = pnpmFile ? await files.yaml(pnpmFile) : undefined;
  const manifest = (await readManifest(files, root))?.data;
  const yarn = {
    catalog: await yarnSetting(files, root, "catalog"),
    catalogs: await yarnSetting(files, root, "catalogs"),
  };
  const globs = (await memberGlobs(files, root, manifest, pnpm)).filter((glob) => glob !== ".");
  if (globs.length === 0 && !pnpm && !yarn.catalog && !yarn.catalogs) return undefined;

  // pnpm, Bun (in either place) and Yarn each keep catalogs in their own file.
  const holders = [pnpm, at(manifest, "workspaces"), manifest, yarn];
  return {
    root,
    membership: globs.length > 0 ? await compileMembership(globs) : undefined,
    overrides: memoize((manager?: NodeManager) => overridesOf(manifest, manager, pnpm)),
    catalogRange: (catalog, name) => holders.map((holder) => textAt(catalogIn(holder, catalog), name)).find(Boolean),
  };
});

async function memberGlobs(files: Files, root: string, manifest?: Table, pnpm?: Table): Promise<string[]> {
  const rush = await rushAt(files, root);
  if (rush) return [...rush.projects.keys()];
  if (pnpm?.packages) return asTexts(pnpm.packages);
  const declared = at(manifest, "workspaces", "packages") ?? at(manifest, "workspaces");
  if (declared) return withoutOverriddenExclusions(asTexts(declared));
  const lernaFile = files.pick(root, "lerna.json");
  return asTexts(lernaFile && at(await files.json(lernaFile), "packages"));
}

/** npm drops an exclusion such as "!apps/old-*" if it matches a later pattern, such as "apps/old-shop". */
async function withoutOverriddenExclusions(globs: string[]): Promise<string[]> {
  const kept: string[] = [];
  const later: string[] = [];
  for (const glob of globs.toReversed()) {
    if (!glob.startsWith("!")) later.push(glob.replace(/^\.\/|\/$/g, ""));
    else if (later.length > 0 && later.some(await compileGlobs([glob.slice(1)]))) continue;
    kept.push(glob);
  }
  return kept;
}

function catalogIn(holder: unknown, name: string): unknown {
  return at(holder, "catalogs", name) ?? (name === "default" ? at(holder, "catalog") : undefined);
}

/** The ranges that a root forces. Each manager reads only some of the tables; where it is in doubt, all count. */
export function overridesOf(data: Table | undefined, choice?: NodeManager, pnpm?: Table): Map<string, string> {
  const isReadBy = (...managers: string[]): boolean =>
    !choice?.isManagerFixed || managers.includes(choice.manager ?? "");
  const tables = [
    isReadBy("npm", "bun") && at(data, "overrides"),
    isReadBy("yarn", "pnpm", "bun") && at(data, "resolutions"),
    // pnpm 11 takes no settings from package.json.
    isReadBy("pnpm") && !(choice?.manager === "pnpm" && (choice.major ?? 0) >= 11) && at(data, "pnpm", "overrides"),
    isReadBy("pnpm") && at(pnpm, "overrides"),
  ];
  // "$name" refers back to the manifest's own range.
  const isRange = (entry: [string, unknown]): entry is [string, string] => /^[^$]/.test(asText(entry[1]) ?? "");
  return new Map(tables.flatMap(entriesOf).filter(isRange));
}
