// The named commands that each folder has: its packages' scripts, and the tasks of make, just and the like.
import { groupBy, memoize } from "../../base/collections.js";
import { runnerScripts } from "../../readers/automation/runners/index.js";
import type { Script } from "../../readers/ecosystems/facts.js";
import { type Inventory, onDemand } from "../inventory.js";
import type { AnalysedPackage } from "../packages/package.js";

export interface FolderScript extends Script {
  folder: string;
  /** Undefined for a task runner's task. */
  pkg?: AnalysedPackage;
}

export interface FolderScripts {
  all: FolderScript[];
  byName: Map<string, FolderScript[]>;
}

const packagesByFolder = onDemand(({ analysed }) => groupBy(analysed, ({ path }) => path));
const packagesByWorkspace = onDemand(({ analysed }) => groupBy(analysed, ({ facts }) => facts.workspace));

export function packagesIn(inventory: Inventory, folder: string): readonly AnalysedPackage[] {
  return packagesByFolder(inventory).get(folder) ?? [];
}

/** The packages that the workspace at `root` lists, apart from the root's own. */
export function membersOf(inventory: Inventory, root: string): AnalysedPackage[] {
  return (packagesByWorkspace(inventory).get(root) ?? []).filter(({ path }) => path !== root);
}

export function scriptsIn(inventory: Inventory, folder: string): Promise<FolderScripts> {
  return scriptFinder(inventory)(folder);
}

const scriptFinder = onDemand((inventory) =>
  memoize(async (folder: string): Promise<FolderScripts> => {
    const tasks = inventory.files.folders.has(folder) ? await runnerScripts(inventory.files, folder) : [];
    const all: FolderScript[] = [
      ...packagesIn(inventory, folder).flatMap((pkg) =>
        (pkg.facts.scripts ?? []).map((script) => ({ ...script, folder, pkg })),
      ),
      ...tasks.map((task) => ({ ...task, folder })),
    ];
    return { all, byName: groupBy(all, ({ name }) => name) };
  }),
);
