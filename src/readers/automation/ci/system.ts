import type { Files } from "../../../tree/files.js";
import type { CiJob } from "./model.js";

/** Every scan loads every descriptor, so it holds only data. The code is behind `load`. */
export interface CiSystem {
  /** The folder of its files, from the repository's root. */
  folder: string;
  fileName: RegExp;
  /** Repositories keep its file after they move on, so it is read only if no earlier system checks changes. */
  isOftenLeftOver?: true;
  load(): Promise<{ readJobs(files: Files, paths: readonly string[]): Promise<CiJob[]> }>;
}
