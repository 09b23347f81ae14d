// Everything that one folder's manifests say, before they are merged. folder.ts reads it.
import type { Files } from "../../../tree/files.js";
import type { Manifest } from "./manifest.js";
import type { TomlManifest } from "./toml-manifest.js";
import type { Sources, Workspace } from "./workspace.js";

export interface PythonFolder {
  files: Files;
  path: string;
  name?: string;
  /** Every manifest of the folder. The first that states a manager, a name or a version of Python decides it. */
  manifests: Manifest[];
  /** Among them, the requirements files that pip can install and the environment files, each with the main one first. */
  requirements: Manifest[];
  environments: Environment[];
  pyproject?: TomlManifest;
  sources: Sources;
  workspace?: Workspace;
  isExcluded?: boolean;
  /** Whether there is Python code in it or below it. */
  hasSource: boolean;
}

export interface Environment extends Manifest {
  environmentName?: string;
  /** conda also makes environments for R, and for command-line tools alone. */
  hasPython?: boolean;
}
