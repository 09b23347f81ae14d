// Whether a conda environment is for Python, and whether a DESCRIPTION file is for R. The name alone does not say, and
// the file may lie outside any package.

import type { Files } from "../tree/files.js";
import type { File } from "../tree/listing.js";
import { mayBeEnvironmentFile } from "./ecosystems/python/names.js";
import { readDescription } from "./ecosystems/r/description.js";

/** A conda environment may hold nothing but R packages. */
export async function isCondaForPython(files: Files, file: File): Promise<boolean> {
  if (!mayBeEnvironmentFile(file)) return false;
  const { readEnvironment } = await import("./ecosystems/python/conda.js");
  return (await readEnvironment(files, file.folder, file.path))?.hasPython === true;
}

/** Octave's packages have a DESCRIPTION too. */
export async function isDescriptionForR(files: Files, file: File): Promise<boolean> {
  return (await readDescription(files, file.path))?.dependencies.some(({ name }) => name === "R") === true;
}
