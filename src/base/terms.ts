// The words that every layer shares. They are part of the published reports, so none may be renamed or removed.

export type Confidence = "HIGH" | "MEDIUM" | "LOW";

export type Role = "FRONTEND" | "BACKEND" | "FULLSTACK" | "META_FRAMEWORK" | "STYLING" | "DATABASE" | "STATE" | "AUTH";

/** In the order of the report. */
export const ROLES: readonly Role[] = [
  "FRONTEND",
  "BACKEND",
  "FULLSTACK",
  "META_FRAMEWORK",
  "STYLING",
  "DATABASE",
  "STATE",
  "AUTH",
];

export type PackageKind = "main" | "support" | "docs" | "example" | "fixture";

/** `add` is the start of a command: the package's name follows it. */
export type Commands = Partial<
  Record<"install" | "add" | "dev" | "build" | "test" | "lint" | "format" | "typecheck" | "start", string>
>;

/** How firm a version is: a lock file's, declared exactly (or an image's tag), or the floor of a range. */
export type VersionKind = "locked" | "pinned" | "minimum";

/** Whose a technology is: the product's, one that the product only offers, or that of tests, CI and scripts. */
export type Scope = "product" | "optional" | "support";

export interface Location {
  file: string;
  line?: number;
}

/** One place that names a version of a runtime, a compiler or a manager. */
export interface ToolchainVersion extends Location {
  id: string;
  version: string;
  /** A version file or the like, a container's base, a CI job, or the floor of a range. */
  kind: "pinned" | "image" | "ci" | "minimum";
  /** For a `minimum` with an upper bound: the range as the manifest writes it. */
  declared?: string;
  /** For a `minimum`: an application runs on this very release, although later tools can build it. */
  isTarget?: true;
  /** A `support` one is not one to install. A scan always gives it; a report that an earlier release saved lacks it. */
  scope?: Exclude<Scope, "optional">;
}

/** A container that a compose file, a CI job or a dev container starts. */
export interface Service extends Location {
  /** The catalogue's id, or else the image's name. */
  id: string;
  version?: string;
  image: string;
}

export type Job = keyof Commands | "test-file" | "e2e" | "lint-fix" | "migrate" | "generate" | "check";

/** The jobs of `commands`, in the order of the report. */
export const COMMAND_JOBS = ["install", "add", "dev", "build", "test", "lint", "format", "typecheck", "start"] as const;

/** The jobs for which one command is chosen. `test-file` follows from `test`, and there may be many of `check`. */
export const JOBS = [...COMMAND_JOBS, "e2e", "lint-fix", "migrate", "generate"] as const;

/** What may surprise the caller of a command: it does not end, or it changes files. */
export type Note = "watches" | "rewrites";

/** A command with its evidence. */
export interface Task extends Location {
  job: Job;
  /** To be run from the scanned folder. That of `test-file` has the word FILE in it. */
  command: string;
  source: "script" | "runner" | "ci" | "default" | "override";
  /**
   * HIGH for an override, and where CI runs it on pull requests and it was followed down to a tool for the job.
   * A report that an earlier release saved lacks it.
   */
  confidence?: "HIGH" | "MEDIUM";
  notes?: Note[];
}

/** One thing to run before the tests. */
export interface SetupStep extends Location {
  kind: "submodules" | "venv" | "install" | "env" | "services" | "generate" | "build" | "migrate";
  command: string;
}

/** What a machine needs before the first step of the setup. */
export interface Prerequisite extends Location {
  kind: "program" | "system-package";
  name: string;
  /** Set where neither the setup nor the tests need it, but only the commands of these jobs. */
  onlyFor?: Job[];
}

/** A variable that CI sets for the tests. */
export interface EnvironmentVariable extends Location {
  name: string;
  /** Given where CI's is a literal and no secret. */
  value?: string;
}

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

/**
 * A kind of fact that a file can hold. After the colon comes a purl type (`dependencies`, `indirect`, `versions`), a
 * registry of the catalogue (`technologies`, `imports`, `versions`), a toolchain's id or an ecosystem's name (`packages`).
 */
export type FactKind =
  | "anything"
  | "images"
  | "toolchains"
  | `${"dependencies" | "indirect" | "versions" | "technologies" | "imports" | "toolchains" | "packages"}:${string}`;

/** A file or folder that was not read, or not in full. */
export interface Unread extends Diagnostic {
  holds: FactKind[];
}

export interface Technology {
  id: string;
  name: string;
  category: string;
  role?: Role;
  /** The version that most packages use; the higher on a tie. */
  version?: string;
  versionKind?: VersionKind;
  /** Versions that other packages use, highest first. */
  otherVersions?: string[];
  /** The kind of each of `otherVersions`, in the same order. */
  otherVersionKinds?: VersionKind[];
  /** Which way it is used, where there are several: "App Router". */
  variant?: string;
  confidence: Confidence;
  /** A scan always gives it; a report that an earlier release saved lacks it. */
  scope?: Scope;
  evidence: Evidence[];
}

/** An entry of `stackprint deps`. No field may be renamed or removed. */
export interface ListedDependency extends Location {
  name: string;
  /** It has a version only where that is locked or pinned. */
  purl: string;
  /** The folder of the package that needs it. */
  package: string;
  /** The version or range as the manifest writes it. */
  declared?: string;
  version?: string;
  versionKind?: VersionKind;
  scope: "runtime" | "development";
  direct: boolean;
  /** For an indirect one: the names on a shortest way to it, from a direct dependency down to its parent. */
  via?: string[];
}

/** A team's own technology, as it is written in stackprint.json or a --catalog file. */
export interface OwnTechnology {
  id: string;
  name: string;
  category: string;
  role?: Role;
  /** By registry, such as npm: whole names, or prefixes such as "@acme/*". */
  packages?: Record<string, string[]>;
  /** Names of files that configure it, each with at most one star. */
  config?: string[];
  images?: string[];
  /** Ids of what it is always built on. */
  implies?: string[];
}
