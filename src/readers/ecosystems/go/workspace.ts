import { isAbove, resolve } from "../../../base/paths.js";
import { type Files, oncePerScan } from "../../../tree/files.js";
import { type Membership, type Placement, placeInWorkspace } from "../membership.js";
import { type Directives, type Replacement, readDirectives, replacementsIn, valuesOf } from "./directives.js";

export interface Workspace {
  folder: string;
  file: string;
  directives: Directives;
  /** The folders that it uses, as seen from its own. */
  uses: Set<string>;
  /** The folder of each of those modules, by the module's path. */
  modules: Map<string, string>;
  /** They outrank each module's own. */
  replacements: Map<string, Replacement>;
  membership: Membership;
}

const workspaceAt = oncePerScan(async (files, folder): Promise<Workspace | undefined> => {
  const file = files.pick(folder, "go.work");
  if (file === undefined) return undefined;
  const directives = await readDirectives(files, file);
  const uses = new Set(valuesOf(directives, "use").flatMap((written) => resolve(".", written) ?? []));
  const modules = new Map<string, string>();
  for (const used of uses) {
    const home = resolve(folder, used) ?? folder;
    const manifest = isAbove(used) ? undefined : files.pick(home, "go.mod");
    const [module] = manifest === undefined ? [] : valuesOf(await readDirectives(files, manifest), "module");
    if (module !== undefined) modules.set(module, home);
  }
  const membership: Membership = (path) => (uses.has(path) ? "listed" : "excluded");
  return { folder, file, directives, uses, modules, replacements: replacementsIn(directives, file), membership };
});

/** The go command obeys the nearest go.work, and that excludes each module that it does not list. */
export async function findWorkspace(files: Files, folder: string): Promise<Placement<Workspace>> {
  const own = await workspaceAt(files, folder);
  return own ? { workspace: own } : placeInWorkspace(files, folder, workspaceAt);
}
