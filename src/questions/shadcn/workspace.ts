// The workspace that lists the scanned folder, where its root lies above.
import { isAbove, isWithin } from "../../base/paths.js";
import { takeInventory } from "../../decisions/kinds/index.js";
import type { Inventory } from "../../inventory/inventory.js";
import type { File } from "../../tree/listing.js";
import { findProjects, type Project, packageAround } from "./projects.js";

/** Its root, from the scanned folder: "../..". */
export function workspaceAbove(inventory: Inventory): string | undefined {
  const root = packageAround(inventory, ".")?.facts.workspace;
  return root !== undefined && isAbove(root) ? root : undefined;
}

/** Its other projects, with every path as seen from the scanned folder. */
export async function projectsAbove({ files }: Inventory, root: string): Promise<Project[]> {
  const outer = await takeInventory(await files.from(root));
  const here = files.relative(root, ".");
  const fromHere = (path: string): string => `${root}/${path}`;
  const moveFile = (file: File): File => ({ ...file, path: fromHere(file.path), folder: fromHere(file.folder) });
  const others = (await findProjects(outer)).filter(({ path }) => path !== "." && !isWithin(here, path));
  const faults = outer.files.diagnostics.sorted();
  return others.map(({ path, name, dependencies, config, sources, unscored }) => ({
    path: fromHere(path),
    name,
    dependencies: dependencies.map((dependency) => ({ ...dependency, file: fromHere(dependency.file) })),
    config: config && { ...config, file: fromHere(config.file) },
    sources: sources.map(moveFile),
    unscored: unscored.map(moveFile),
    faults: faults.flatMap((fault) =>
      fault.file && isWithin(path, fault.file) ? { ...fault, file: fromHere(fault.file) } : [],
    ),
  }));
}
