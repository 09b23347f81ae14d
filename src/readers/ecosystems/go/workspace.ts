import { isAbove, resolve } from "../../../base/paths.js";
import { type Files, oncePerScan } from "../../../tree/files.js";
import { type Directives, readDirectives, replacementsIn, valuesOf } from "./directives.js";

export interface Workspace {
  folder: string;
  file: string;
  directives: Directives;
  /** The folders that it uses, as seen from its own. */
  uses: Set<string>;
  /** The paths of the modules in those folders. */
  modules: Set<string>;
  /** They outrank each module's own. */
  replacements: Map<string, string[]>;
}

const workspaceAt = oncePerScan(async (files, folder): Promise<Workspace | undefined> => {
  const file = files.pick(folder, "go.work");
  if (file === undefined) return undefined;
  const directives = await readDirectives(files, file);
  const uses = new Set(valuesOf(directives, "use").flatMap((written) => resolve(".", written) ?? []));
  const modules = new Set<string>();
  for (const used of uses) {
    const manifest = isAbove(used) ? undefined : files.pick(resolve(folder, used) ?? folder, "go.mod");
    const [module] = manifest === undefined ? [] : valuesOf(await readDirectives(files, manifest), "module");
    if (module !== undefined) modules.add(module);
  }
  return { folder, file, directives, uses, modules, replacements: replacementsIn(directives) };
});

/** The go command obeys the nearest go.work, whether or not that lists the folder. */
export async function nearestWorkspace(files: Files, folder: string): Promise<Workspace | undefined> {
  for (const ancestor of files.ancestors(folder)) {
    const workspace = await workspaceAt(files, ancestor);
    if (workspace) return workspace;
  }
  return undefined;
}
