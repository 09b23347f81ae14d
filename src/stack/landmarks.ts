// Where to look: the config files to know about, and the folders that the frameworks expect.
import { signatureById } from "../catalog/lookup.js";
import { unique } from "../collections.js";
import type { StackReport, Technology } from "../report.js";
import type { Files } from "../tree/files.js";
import { depthOf, isAbove, join } from "../tree/paths.js";
import type { AnalysedUnit } from "./units.js";

const MOST_CONFIG_FILES = 40;

/** Nearest the top first. One workflow or manifest stands for the others of its technology. */
export function configFiles(main: readonly AnalysedUnit[], technologies: readonly Technology[]): string[] {
  const manifests = main.flatMap(({ project }) => project.manifests);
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
  files: Files,
  main: readonly AnalysedUnit[],
  technologies: ReadonlyMap<AnalysedUnit, Technology[]>,
): StackReport["conventions"] {
  const purposes = new Map<string, string>();
  for (const unit of main) {
    for (const { id } of technologies.get(unit) ?? []) {
      for (const [folder, purpose] of Object.entries(signatureById(id)?.conventions ?? {})) {
        const path = join(unit.path, folder);
        if (files.folders.has(path) && !purposes.has(path)) purposes.set(path, purpose);
      }
    }
  }
  return [...purposes].map(([path, purpose]) => ({ path, purpose }));
}
