// The stack report: what `detectStack` returns and `--json` prints. Every field here is kept for good.

import type {
  Commands,
  Confidence,
  Diagnostic,
  EnvironmentVariable,
  PackageKind,
  Prerequisite,
  Role,
  Service,
  SetupStep,
  Task,
  Technology,
  ToolchainVersion,
  VersionKind,
} from "../../base/terms.js";

export interface Framework {
  name: string;
  version?: string;
  versionKind?: VersionKind;
  role: Role;
  confidence: Confidence;
  indicators: string[];
}

/** One folder in one ecosystem. Only analysed packages have the optional fields. */
export interface Package {
  path: string;
  kind: PackageKind;
  ecosystem: string;
  name?: string;
  packageManager?: string | null;
  runtimeVersion?: string;
  runtimeVersionKind?: VersionKind;
  /** How many source files it holds, less tests and those of the packages inside it. */
  sourceFiles?: number;
  /** The paths of the repository's packages that it uses directly. */
  dependsOn?: string[];
  technologies?: Technology[];
  /** To be run from `path`. */
  commands?: Commands;
}

export interface StackReport {
  schemaVersion: 1;
  ecosystem: string | null;
  packageManager: string | null;
  isMonorepo: boolean;
  confidence: Confidence;
  frameworks: Framework[];
  buildTools: string[];
  testingTools: string[];
  deploymentPlatform?: string;
  /** Where the scanned folder is a member of a workspace: that workspace's root, such as "../..". */
  workspaceRoot?: string;
  /** To be run from the scanned folder. */
  commands: Commands;
  configFiles: string[];
  conventions: { path: string; purpose: string }[];
  technologies: Technology[];
  packages: Package[];
  languages: { name: string; files: number }[];
  diagnostics: Diagnostic[];
  // A scan always gives the fields below. A report that an earlier release saved may lack them.
  /** For each id, the first entry is the one to install. */
  toolchains?: ToolchainVersion[];
  /** The folders of docs and examples whose code was not read. `--all` counts them. */
  leftOut?: string[];
  services?: Service[];
  /** The evidence for each entry of `commands`, and further jobs. */
  tasks?: Task[];
  prerequisites?: Prerequisite[];
  /** What to run, in order, before `commands.test`. */
  setup?: SetupStep[];
  environment?: EnvironmentVariable[];
}
