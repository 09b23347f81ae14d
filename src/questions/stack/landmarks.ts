// Where to look: the config files to know about, and the folders that the frameworks expect.

import { unique } from "../../base/collections.js";
import { depthOf, isAbove, join } from "../../base/paths.js";
import type { Technology } from "../../base/terms.js";
import type { Inventory } from "../../inventory/inventory.js";
import type { AnalysedPackage } from "../../inventory/package.js";
import type { StackReport } from "./report.js";

const MOST_CONFIG_FILES = 40;

/** Nearest the top first. One workflow or manifest stands for the others of its technology. */
export function configFiles(main: readonly AnalysedPackage[], technologies: readonly Technology[]): string[] {
  const manifests = main.flatMap(({ facts }) => facts.manifests);
  const settings = technologies.flatMap(
    ({ evidence }) => evidence.find(({ kind }) => kind === "file" || kind === "config")?.file ?? [],
  );
  const isHidden = (path: string): number => Number(path.startsWith("."));
  return unique([...manifests, ...settings])
    .filter((path) => !isAbove(path))
    .sort((a, b) => isHidden(a) - isHidden(b) || depthOf(a) - depthOf(b))
    .slice(0, MOST_CONFIG_FILES);
}

export function conventions(
  { files, catalog }: Inventory,
  main: readonly AnalysedPackage[],
  technologies: ReadonlyMap<AnalysedPackage, Technology[]>,
): StackReport["conventions"] {
  const purposes = new Map<string, string>();
  for (const pkg of main) {
    for (const { id } of technologies.get(pkg) ?? []) {
      for (const [folder, purpose] of Object.entries(catalog.byId(id)?.conventions ?? {})) {
        const path = join(pkg.path, folder);
        if (files.folders.has(path) && !purposes.has(path)) purposes.set(path, purpose);
      }
    }
  }
  return [...purposes].map(([path, purpose]) => ({ path, purpose }));
}
