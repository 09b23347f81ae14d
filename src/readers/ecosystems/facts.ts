// What a reader says of one package. Each fact keeps the file and line that state it.
import type { Commands, PackageKind, ToolchainVersion, VersionKind } from "../../base/terms.js";
import type { Qualifiers, Registry } from "./registry.js";

export interface PackageFacts extends ManagerChoice {
  name?: string;
  /** Its own version, where the manifest writes it out. */
  version?: string;
  /** The files to know about, the main manifest first. */
  manifests: string[];
  /** The versions of runtimes and managers that its manifests state, the runtime's first. */
  toolchains?: ToolchainVersion[];
  /** The folder of the workspace that lists it; its own folder if it is a workspace's root. */
  workspace?: string;
  /** Where the manifests tell: a test project is "support", a folder that the workspace excludes is "fixture". */
  kind?: PackageKind;
  /** Its manifest names what other packages import from it. Set only where applications are bundled. */
  isLibrary?: boolean;
  /** Direct ones only, in the order declared. */
  dependencies: Dependency[];
  features?: Feature[];
  /** What the lock file resolves a dependency to. A scan asks only for the few that name a technology. */
  lockedVersion?(dependency: Dependency): Promise<string | undefined>;
  /** True where the lock file holds none of these packages, not even for another dependency. */
  installsNone?(names: readonly string[]): Promise<boolean>;
  /** Asked only where the declaration rules out the locked version. Undefined means that the lock file is stale. */
  whyLockDiffers?(dependency: Dependency, locked: string): Promise<LockExcuse | undefined>;
  /** All that the lock file holds, apart from the repository's own packages. Only `deps --transitive` asks. */
  lockedDependencies?(): Promise<LockedDependency[]>;
  /** Whether `lockedDependencies` has all the indirect ones. By default, whether there is a lock file. */
  listsIndirect?: boolean;
  /** Whether a lock file with no entry for this direct dependency is stale or cut short. Most leave out some kinds. */
  mustBeLocked?(dependency: Pick<Declaration, "name" | "scope" | "isOffered">): boolean | Promise<boolean>;
  /** What is really installed, where that is not the registry's package of this name. Only `deps` asks. */
  sourceOf?(dependency: Dependency): Promise<Source | undefined>;
  /** The prefix that runs an installed program from the package's folder: "uv run", "vendor/bin/". */
  launcher?: string;
  /**
   * `launcher` for the programs of one dependency: "uv run --extra test". Undefined if the manager cannot install it.
   */
  launcherFor?(dependency: string): string | undefined;
  /** Set where the manager installs into whichever environment is active, as pip does. */
  venv?: VirtualEnvironment;
  /** The named commands that its manifests declare. */
  scripts?: Script[];
  /** What the manager offers. Other defaults are in the ecosystem's table of programs. Give none rather than a guess. */
  defaultCommands: Commands;
}

/** The commands for a virtual environment in the package's folder. The package's `launcher` leads into it. */
export interface VirtualEnvironment {
  create: string;
  /** Puts its programs on PATH, for a task or a shell file that calls them by name. `path` leads to the package. */
  activateFrom(path: string): string;
  /** The programs and modules that a new one has. */
  has: readonly string[];
  /** Whether the package's `install` puts a dependency there. It leaves out the groups that no default needs. */
  installs?(dependency: string): boolean;
}

/**
 * - overridden: another setting outranks the declaration, so the locked version is the one in use
 * - unrelated: the lock file was not made from this declaration, so it says nothing of it
 */
export type LockExcuse = "overridden" | "unrelated";

export interface ManagerChoice {
  manager: string | null;
  /** The manager is certain: a manifest declares it, requirements.txt implies it, or only its lock file is present. */
  isManagerFixed: boolean;
  lockFile?: string;
}

/** A version as a manifest asks for it. `requirementOf` makes one. */
export interface Requirement {
  /** As written: "^5.1.0". */
  declared?: string;
  /** What it asks for, where a catalog, an override or an alias makes that differ from `declared`. */
  range?: string;
  /** With the operator dropped: "5.1.0". */
  version?: string;
  /** A version without a kind is taken for a minimum. */
  versionKind?: Exclude<VersionKind, "locked">;
}

/** One thing that a manifest asks for by name. */
export interface Declaration extends Requirement {
  /** The real name, once aliases are resolved. */
  name: string;
  /** Set only if it is not the ecosystem's own registry, as for an R package in a conda environment. */
  registry?: Registry;
  qualifiers?: Qualifiers;
  /**
   * - runtime: needed by the product
   * - development: needed to build or test it, or an optional extra
   * - frozen: a line of a `pip freeze` or conda export, which may only be there for another package
   * - local: a package of this repository, and so not the public one of that name
   */
  scope: "runtime" | "development" | "frozen" | "local";
  /**
   * The product can use it, but a plain install leaves it out: an extra, a Cargo feature that is off by default, an
   * optional peer dependency, Maven's `<optional>`. An extra for tests or docs is not offered.
   */
  isOffered?: boolean;
  file: string;
  /** A function, because finding a line costs a search, and a scan needs few. */
  line(): number | undefined;
}

export interface Dependency extends Declaration {
  /** Where a reader merges the declarations of one name: the others, which may ask for other versions. */
  alsoDeclared?(): Dependency[];
  /** The name under which the code imports it, if that is another. */
  alias?: string;
  /** The folder of a local dependency, from the scanned folder. Without one, its package is found by name. */
  folder?: string;
  /** A local dependency that the product needs at run time. That makes its package main. */
  isShipped?: boolean;
  /** It is installed from the registry, although a package of the same workspace has its name. */
  isDownloaded?: true;
}

/** What shows a technology but is not installed as a package: "diesel/postgres", "celery[redis]", an SDK's name. */
export interface Feature extends Declaration {
  kind: "feature" | "extra" | "sdk" | "switch";
}

/** The parts of a declaration that differ for a fork, or for a package that is locked from elsewhere. */
export type Source = Partial<Omit<Declaration, "scope">>;

export interface LockedDependency {
  name: string;
  registry?: Registry;
  qualifiers?: Qualifiers;
  version?: string;
  /** "development" where the lock file shows that the product does not need it. Undefined if the file does not tell. */
  scope?: "runtime" | "development";
  /** What the `needs` of other entries call it, if not by its name. Several entries may share one. */
  id?: string;
  /** The ids of the entries that it depends on. Undefined if the lock file has no edges. */
  needs?: readonly string[];
  /** A package that it must have, and that has no entry. The lock file is then cut short. */
  lacks?: string;
  file: string;
  line?: number;
}

/** A command with a name: a manifest's script, or a task of make, just and the like. */
export interface Script {
  name: string;
  /** The usual name for its job, where its tool has a name of its own: "dev" for Nx's target "serve". */
  usualName?: string;
  /** What it runs, as shell text. */
  command: string;
  /** How to call it from its package's folder: "pnpm run test". Undefined if it is internal or needs an argument. */
  call?: string;
  /** It is a rule for a file, which other tasks need and people do not call: "build/app.o". */
  makesFile?: boolean;
  /** The scripts of the same file that run before it. */
  needs?: readonly string[];
  /** A file that it needs, that is not there and that no rule makes. */
  lacks?: string;
  /** Those that run after it: npm's "postbuild". */
  followedBy?: readonly string[];
  /** Shell texts that run with it and say nothing of its job: a clean-up, a precondition, a variable's backticks. */
  sideCommands?: readonly string[];
  /** The variables that its runner sets for it. */
  variables?: readonly { name: string; value?: string }[];
  /** It also runs under any name that fits this, with stars for any text: "test-*" for make's rule `test-%`. */
  namePattern?: string;
  file: string;
  line(): number | undefined;
}

/** The same facts, without the development dependencies. */
export function withoutDevelopment(facts: PackageFacts): PackageFacts {
  return { ...facts, dependencies: facts.dependencies.filter(({ scope }) => scope !== "development") };
}
