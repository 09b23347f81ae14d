// One model of CI, whichever system a repository uses. Includes, templates and local actions are already expanded.
import type { Location } from "../../../base/terms.js";
import type { Port } from "../containers/ports.js";

export interface CiJob extends Location {
  name: string;
  /** "pull-request" if it runs on one; "push" if only on pushes to branches; else "other": tags, schedules, by hand. */
  trigger: "pull-request" | "push" | "other";
  /** It deploys to an environment. */
  deploys: boolean;
  /** False if it runs only on Windows or macOS. */
  runsOnLinux: boolean;
  /** The container that its steps run in: one for each value of a matrix. */
  images: ImageUse[];
  /** The containers that it starts beside its steps. */
  services: CiService[];
  /** Those of the file, then those of the job. The last of a name counts. */
  variables: Variable[];
  steps: Step[];
}

export interface ImageUse extends Location {
  /** With its tag, and with variables filled in where they have a default. */
  image: string;
  /** A Dockerfile's last stage is built on it, so it is part of what is deployed. */
  isShipped?: boolean;
}

export interface CiService extends ImageUse {
  /** The host names by which the job's container reaches it, beside localhost. */
  hosts: string[];
  variables: Variable[];
  /** Those that the job publishes. Empty in systems that reach every port without that. */
  ports: Port[];
}

export interface Variable extends Location {
  name: string;
  /** It takes its value from the CI system's store of secrets. */
  isSecret: boolean;
  /**
   * Its literal value, with the matrix and inputs filled in. Absent for a secret and for an unresolved expression.
   * It may still be a password written in the file, so screen it before it is shown.
   */
  value?: string;
}

/** Its place is where the value is written, which may be in a matrix. */
export interface InputValue extends Location {
  text: string;
}

/** It either runs a script or uses an action. `line` is that of the script's first line. */
export interface Step extends Location {
  /**
   * POSIX shell text; a step for another shell has none. Matrix values are filled in, from the first combination
   * that runs on Linux. An expression that cannot be resolved stays one, such as `${{ github.sha }}`.
   */
  script?: string;
  /** An action, an orb's command or an Azure task, without its version: "actions/setup-node". */
  action?: string;
  /** What follows the action's "@". */
  actionVersion?: string;
  /** The action's inputs, each with the values that it takes across the matrix. Unresolved values are left out. */
  inputs: ReadonlyMap<string, readonly InputValue[]>;
  /** Where it runs, from the repository's root. Undefined if that cannot be resolved. */
  folder: string | undefined;
  /** Those that it has beside the job's: its own, and what earlier lines of its shell export. */
  variables: Variable[];
  /** It has a condition that is false for that combination on a pull request, or that cannot be resolved. */
  isConditional: boolean;
  /** A failure does not fail the job. */
  mayFail: boolean;
}
