import type { CiJob } from "./model.js";
import type { Reading } from "./reading.js";

/** Every scan loads every descriptor, so it holds only data. The code is behind `load`. */
export interface CiSystem {
  name: string;
  /** The folders of its files, from the repository's root, each with the names that those files have. */
  places: Readonly<Record<string, RegExp>>;
  /** Repositories keep its file after they move on, so it is read only if no earlier system checks changes. */
  isOftenLeftOver?: true;
  /** Absent for a system that is known only by its files' names. */
  load?(): Promise<CiReader>;
}

export interface CiReader {
  /** Undefined if the files are in a form that is not read, as a scripted Jenkinsfile is. */
  readJobs(reading: Reading, paths: readonly string[]): Promise<CiJob[] | undefined>;
}
