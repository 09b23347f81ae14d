// The stack report: what `detectStack` returns and `--json` prints. Every field here is kept for good.

export type Confidence = "HIGH" | "MEDIUM" | "LOW";

export type Role = "FRONTEND" | "BACKEND" | "FULLSTACK" | "META_FRAMEWORK" | "STYLING" | "DATABASE" | "STATE" | "AUTH";

export type PackageKind = "main" | "support" | "docs" | "example" | "fixture";

/** `add` is the start of a command: the package's name follows it. */
export type Commands = Partial<
  Record<"install" | "add" | "dev" | "build" | "test" | "lint" | "format" | "typecheck" | "start", string>
>;

export interface Evidence {
  kind: string;
  file: string;
  line?: number;
  detail: string;
}

export interface Diagnostic {
  code: string;
  file?: string;
  message: string;
}

export interface Technology {
  id: string;
  name: string;
  category: string;
  role?: Role;
  /** The version that most packages use; the higher on a tie. */
  version?: string;
  /** Versions that other packages use, highest first. */
  otherVersions?: string[];
  /** Which way it is used, where there are several: "App Router". */
  variant?: string;
  confidence: Confidence;
  evidence: Evidence[];
}

export interface Framework {
  name: string;
  version?: string;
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
  /** To be run from the scanned folder. */
  commands: Commands;
  configFiles: string[];
  conventions: { path: string; purpose: string }[];
  technologies: Technology[];
  packages: Package[];
  languages: { name: string; files: number }[];
  diagnostics: Diagnostic[];
}
