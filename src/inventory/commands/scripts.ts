// The named commands that each folder has: its packages' scripts, and the tasks of make, just and the like.

import { groupBy, memoize } from "../../base/collections.js";
import { runnerScripts } from "../../readers/automation/runners/index.js";
import type { Script } from "../../readers/ecosystems/facts.js";
import type { Workplace } from "../../readers/ecosystems/program.js";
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

const asideByFolder = onDemand(({ packages }) =>
  groupBy(
    packages.filter(({ facts }) => !facts),
    ({ path }) => path,
  ),
);

/** Docs, examples and fixtures are read only where a command reaches them. */
const readAside = onDemand((inventory) =>
  memoize(async (folder: string): Promise<AnalysedPackage[]> => {
    const read: AnalysedPackage[] = [];
    for (const pkg of asideByFolder(inventory).get(folder) ?? []) {
      const facts = await pkg.reader.read(inventory.files, folder);
      if (facts) read.push({ ...pkg, facts });
    }
    return read;
  }),
);

/** The folders of a workspace's docs, examples and fixtures that may have one of these scripts. */
export async function membersAside(inventory: Inventory, root: string, names: readonly string[]): Promise<string[]> {
  const found = packagesIn(inventory, root).map(({ reader }) =>
    reader.membersWithScript?.(inventory.files, root, names),
  );
  return (await Promise.all(found)).flatMap((folders = []) =>
    folders.filter((one) => asideByFolder(inventory).has(one)),
  );
}

export function scriptsIn(inventory: Inventory, folder: string): Promise<FolderScripts> {
  return scriptFinder(inventory)(folder);
}

const scriptFinder = onDemand((inventory) =>
  memoize(async (folder: string): Promise<FolderScripts> => {
    const tasks = inventory.files.folders.has(folder) ? await runnerScripts(inventory.files, folder) : [];
    const all: FolderScript[] = [
      ...[...packagesIn(inventory, folder), ...(await readAside(inventory)(folder))].flatMap((pkg) =>
        (pkg.facts.scripts ?? []).map((script) => ({ ...script, folder, pkg })),
      ),
      ...tasks.map((task) => ({ ...task, folder })),
    ];
    return { all, byName: groupBy(all, ({ name }) => name) };
  }),
);

export function workplaceOf({ files }: Inventory, { path, facts }: AnalysedPackage): Workplace {
  return { files, folder: path, facts };
}

/** The package itself, if it is in no workspace. */
export function workspaceRootOf(inventory: Inventory, pkg: AnalysedPackage): AnalysedPackage {
  const atRoot = packagesIn(inventory, pkg.facts.workspace ?? pkg.path);
  return atRoot.find(({ ecosystem }) => ecosystem === pkg.ecosystem) ?? pkg;
}
