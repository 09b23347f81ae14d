// Rush lists its projects in rush.json, keeps the lock file under common/config, and runs the manager itself.
import { join, resolve } from "../../../base/paths.js";
import { asList, at, textAt } from "../../../formats/values.js";
import { type Files, oncePerScan } from "../../../tree/files.js";
import { type Manifest, manifestIn } from "../keyed-manifest.js";

export interface Rush extends Manifest {
  root: string;
  manager: keyof typeof LOCK_NAMES;
  /** Each project's subspace, by its folder from the root. */
  projects: Map<string, string>;
  /** Each subspace then has a lock file of its own. */
  hasSubspaces: boolean;
}

const LOCK_NAMES = { pnpm: "pnpm-lock.yaml", yarn: "yarn.lock", npm: "npm-shrinkwrap.json" };

export const rushAt = oncePerScan(async (files, root): Promise<Rush | undefined> => {
  const file = files.pick(root, "rush.json");
  if (file === undefined) return undefined;
  const config = await manifestIn(files, file);
  const manager = (["pnpm", "yarn", "npm"] as const).find((name) => at(config.data, `${name}Version`));
  if (manager === undefined) return undefined;
  const projects = new Map<string, string>();
  for (const project of asList(config.data?.projects)) {
    const folder = resolve(".", textAt(project, "projectFolder") ?? "/");
    if (folder !== undefined) projects.set(folder, textAt(project, "subspaceName") ?? "default");
  }
  const subspaces = files.pick(join(root, "common/config/rush"), "subspaces.json");
  const hasSubspaces = at(subspaces && (await files.json(subspaces)), "subspacesEnabled") === true;
  return { ...config, root, manager, projects, hasSubspaces };
});

/** The lock file of a project, or of the root. */
export function rushLockFile(files: Files, rush: Rush, folder: string): string | undefined {
  const subspace = rush.projects.get(files.relative(rush.root, folder)) ?? "default";
  const place = rush.hasSubspaces ? `common/config/subspaces/${subspace}` : "common/config/rush";
  return files.pick(join(rush.root, place), LOCK_NAMES[rush.manager]);
}

/** How the lock file names a project. Rush installs from common/temp, or from a subspace's folder in there. */
export function rushImporter(files: Files, rush: Rush, folder: string): string {
  return `${rush.hasSubspaces ? "../../.." : "../.."}/${files.relative(rush.root, folder)}`;
}
