// Templates can use one another many times over, so a small file could expand without end. See docs/toolchains.md.
import type { YamlNode } from "../../../formats/yaml-node.js";
import type { Files } from "../../../tree/files.js";

/** GitHub's own limit. */
export const MAX_COMBINATIONS = 256;
const MAX_DEPTH = 20;
const MAX_PIECES = 200_000;

/** Counts the jobs, steps and templates that one CI system expands, once for each combination of a matrix. */
export class Allowance {
  #left = MAX_PIECES;

  constructor(readonly files: Files) {}

  /** Whether one more piece may be expanded, inside `depth` others. If not, a diagnostic says so. */
  permits({ file }: YamlNode, depth = 0, combinations = 1): boolean {
    this.#left -= combinations;
    if (depth <= MAX_DEPTH && this.#left >= 0) return true;
    const limit = depth > MAX_DEPTH ? `${MAX_DEPTH} templates inside one another` : `${MAX_PIECES} jobs and steps`;
    this.files.diagnostics.add("nested-too-deep", file, `not read in full: over the limit of ${limit}`);
    return false;
  }
}
