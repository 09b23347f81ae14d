// What an ecosystem gives the engine: manifests and lock files go in, and a Project comes out.
import type { Commands, PackageKind } from "../report.js";
import type { Files } from "../tree/files.js";
import type { File } from "../tree/listing.js";
import type { Registry } from "./registries.js";

export interface Ecosystem {
  name: string;
  registry: Registry;
  /** Patterns (see `Listing.find`) of the files that may make a package. A lock file alone is enough. */
  manifests: readonly string[];
  /** Loaded only for a repository that has one of those files. */
  load(): Promise<Reader>;
}

export interface Reader {
  /** The folder of the package that a manifest makes, or undefined if it makes none. By default, its own folder. */
  locate?(files: Files, manifest: File): string | undefined;
  /** Undefined if the folder turns out to be no package. A broken manifest still makes one. */
  read(files: Files, folder: string): Promise<Project | undefined>;
}

export interface Project extends ManagerChoice {
  name?: string;
  /** The files to know about, the main manifest first. */
  manifests: string[];
  /** The version of Node.js, Python, Go and so on that it asks for. */
  runtimeVersion?: string;
  /** The folder of the workspace that lists it; its own folder if it is a workspace's root. */
  workspace?: string;
  /** Where the manifests tell: a test project is "support", a folder that the workspace excludes is "fixture". */
  kind?: PackageKind;
  /** Direct ones only, in the order declared. */
  dependencies: Dependency[];
  /** What the lock file resolves a dependency to. Asked only for the few that name a technology. */
  lockedVersion?(dependency: Dependency): Promise<string | undefined>;
  /** Shell commands that the manifest declares, to be searched for tools. */
  scripts?: Script[];
  /** Commands that run the manifest's own scripts. They outrank a Makefile's or justfile's. */
  declaredCommands?: Commands;
  /** What the manager and framework offer by default. Give none rather than a guess. */
  defaultCommands: Commands;
}

export interface ManagerChoice {
  manager: string | null;
  /** A declaration, requirements.txt or a lock file without rivals fixes the manager. */
  isManagerFixed: boolean;
  lockFile?: string;
}

export interface Dependency {
  /** The real name once aliases are resolved. docs/ecosystems/ has the spelling of features, extras and plugins. */
  name: string;
  /** The name under which the code imports it, if that is another. */
  alias?: string;
  /** Where it is not the ecosystem's own: an R package in a conda environment. */
  registry?: Registry;
  /** As declared, with the operator dropped (see `plainVersion`). */
  version?: string;
  /**
   * - runtime: needed by the product
   * - development: needed to build or test it, or an optional extra
   * - frozen: a line of a `pip freeze` or conda export, which may only be there for another package
   * - local: a package of this repository, and so not the public one of that name
   */
  scope: "runtime" | "development" | "frozen" | "local";
  file: string;
  /** A function, because finding a line costs a search, and few are needed. */
  line(): number | undefined;
}

export interface Script {
  name: string;
  command: string;
  file: string;
  line(): number | undefined;
}
