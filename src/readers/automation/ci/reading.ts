import type { YamlNode } from "../../../formats/yaml-node.js";
import type { Files } from "../../../tree/files.js";

// Templates can use one another many times over, so a small file could expand without end. See docs/toolchains.md.
/** GitHub's own limit. */
export const MAX_COMBINATIONS = 256;
const MAX_DEPTH = 20;
const MAX_PIECES = 200_000;

/** A workflow or template of another repository. */
export interface RemoteInclude {
  at: YamlNode;
  /** What hints at its purpose, such as its file's name and that of the job which calls it. */
  names: string;
}

/** One reading of one CI system's files: it keeps to the limits, and notes what could not be read. */
export class Reading {
  readonly remoteIncludes: RemoteInclude[] = [];
  #left = MAX_PIECES;

  constructor(readonly files: Files) {}

  /**
   * Whether one more job, step or template may be expanded, inside `depth` others. It counts once for each combination
   * of a matrix. If not, a diagnostic says so.
   */
  permits({ file }: YamlNode, depth = 0, combinations = 1): boolean {
    this.#left -= combinations;
    if (depth <= MAX_DEPTH && this.#left >= 0) return true;
    const limit = depth > MAX_DEPTH ? `${MAX_DEPTH} templates inside one another` : `${MAX_PIECES} jobs and steps`;
    this.files.diagnostics.add("nested-too-deep", file, `not read in full: over the limit of ${limit}`);
    return false;
  }
}
