import type { Job, Task } from "../../base/terms.js";
import type { AnalysedPackage } from "../packages/package.js";
import type { CiCall } from "./ci-calls.js";
import type { Effects } from "./effects.js";
import type { NameMeaning } from "./names.js";
import type { FolderScript } from "./scripts.js";

/** A command that could do a job. */
export interface Candidate {
  /** To be run in `folder`. */
  command: string;
  folder: string;
  source: Task["source"];
  file: string;
  line(): number | undefined;
  effects: Effects;
  /** What its name says, if it has one. */
  name?: NameMeaning;
  /** The job that it is the default for. */
  defaultFor?: Job;
  /** The package whose script or default it is. */
  pkg?: AnalysedPackage;
  script?: FolderScript;
  call?: CiCall;
  /** Nothing in the manifests installs its runner. */
  lacksRunner?: boolean;
  /** The script or step that it is one command of. */
  whole?: Candidate;
}
