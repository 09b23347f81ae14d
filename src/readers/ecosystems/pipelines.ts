// What Nextflow and Snakemake share: each step names its tools in a conda environment file.
import { isWithin } from "../../base/paths.js";
import type { Files } from "../../tree/files.js";
import type { Dependency } from "./facts.js";
import { mayBeEnvironmentFile } from "./python/names.js";

/** What the environment files under a pipeline's folder ask for. */
export async function condaDependencies(files: Files, folder: string): Promise<Dependency[]> {
  const candidates = [...files.find("*.yml"), ...files.find("*.yaml")].filter(
    (file) => isWithin(folder, file.path) && mayBeEnvironmentFile(file) && !file.path.startsWith(".github/"),
  );
  const dependencies: Dependency[][] = [];
  for (const file of candidates) {
    const { readEnvironment } = await import("./python/conda.js");
    dependencies.push((await readEnvironment(files, file.folder, file.path))?.dependencies ?? []);
  }
  // These are runtimes and installers, not dependencies. "base" is R itself, which conda calls r-base.
  return dependencies.flat().filter(({ name }) => !["python", "pip", "base"].includes(name));
}
