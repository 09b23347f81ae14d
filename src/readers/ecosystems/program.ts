// What the programs of an ecosystem do. One table says which job a command does, which command to give where the
// repository names none, and how to run it on one file.
import type { Job, Note, Prerequisite } from "../../base/terms.js";
import type { Files } from "../../tree/files.js";
import type { Step } from "../automation/ci/model.js";
import type { PackageFacts, Script } from "./facts.js";

/** The package in which a program would run. */
export interface Workplace {
  files: Files;
  folder: string;
  facts: PackageFacts;
}

/** What makes a program unfit to be offered. "deploy" covers all that publishes, pushes or changes a remote system. */
export type Harm = "deploy" | "drop-data" | "discard-work" | "commit" | "use-secret";

export function isHarm(job: Job | Harm): job is Harm {
  return job === "deploy" || job === "drop-data" || job === "discard-work" || job === "commit" || job === "use-secret";
}

/** The first row of a table that fits a command says what it does, so a narrow row stands before a wide one. */
export interface Program {
  /**
   * Its name and then its subcommands, between which flags may stand: "eslint", "cargo clippy". A word may have
   * choices and stars ("mvn|mvnw", "assemble*"). "..." stands for any other words, and a final "$" for no more.
   */
  call: string;
  /** The row fits only a command that has one of these flags. */
  flags?: readonly string[];
  /** The row fits only a command whose words pass this test. */
  when?: (words: readonly string[]) => boolean;
  job: Job | Harm;
  /** A second job, for which its command is given where that has none: `cargo run` starts the product, also to work on it. */
  alsoDoes?: Job;
  note?: Note;
  /** It does not watch where the variable CI is set. */
  endsInCi?: boolean;
  /**
   * It checks only formatting, spelling or non-code files. It is the `lint` command only if CI runs no other linter.
   */
  isMinorLinter?: true;
  /** It is a formatter that only checks. The default for `format` takes over those of its flags that it `keeps`. */
  checksFormat?: true;
  /** The only language that it checks. In a product of another, it is the job only through a script of the job's name. */
  language?: string;
  /** It only writes the build folder, or makes an empty database. That is a step of `setup`, but not the job. */
  onlyPrepares?: true;
  /** It calls the package's script for the same job, and does more: `tauri dev` calls "dev" and opens the window. */
  callsScript?: true;
  /** Neither the toolchain nor the manifest brings it, so a fresh machine is unlikely to have it. */
  isExtra?: true;
  /** It runs only what the build has made, so the build comes before it. */
  needsBuild?: true;
  /** What downloads the rest that it needs, such as browsers. It is a step of the setup, after the package's `launcher`. */
  needsDownload?(facts: PackageFacts): string | undefined;
  /** It installs what it is told to, which may be more than the manifest lists: `pip install tox`. */
  addsPackages?: true;
  /** The scripts that it runs by itself, in its own package and in each member: npm's "postinstall". */
  hooks?: readonly string[];
  /** The shell texts that it finds in the repository's files and runs: `//go:generate` lines. They are searched for harm. */
  sideCommands?(files: Files, folder: string, words: readonly string[]): Promise<string[]>;
  /** The id of the registry that has it, where it belongs to no ecosystem: pre-commit comes from "pypi". */
  registry?: string;
  /** False where the package's files show that it would fail. No command that runs it is offered there. */
  worksIn?: (place: Workplace, words: readonly string[]) => boolean | Promise<boolean>;
  /** Its words in a CI job that has such a step work only there, as Cargo's features may on a nightly compiler. */
  dependsOnStep?: (step: Step) => boolean;
  /** Flags and goals that only CI can use, as a `call` writes choices. A command that is taken from CI loses them. */
  onlyInCi?: string;
  /** Whether a command's words limit it to one part of the project: `cargo test -p parser`. */
  picksPart?: (words: readonly string[]) => boolean;
  /** Whether its words ask for other work beside the job: `mvn test spotless:check`. */
  doesMore?: (words: readonly string[]) => boolean;
  /** The row to use in its place, where the package's settings change what it does: tsc with `noEmit`. */
  variantIn?: (place: Workplace, words: readonly string[]) => Promise<Program | undefined>;
  /** The program to which it passes its flags, those after "--" too: gotestsum's go to `go`. */
  wraps?: string;
  /** GitHub actions that run it. */
  actions?: readonly string[];

  /**
   * The default command, given where one of `packages` is a dependency and one of `paths` exists. Of the rows that give
   * one for a job, the first is used.
   */
  command?: string | ((place: Workplace) => string | undefined | Promise<string | undefined>);
  /** The dependencies that bring it. */
  packages?: readonly string[];
  /** Files or folders, from the package's folder. */
  paths?: readonly string[];
  /** What the file of `paths` must hold, for a program that belongs to no ecosystem. */
  configHolds?: RegExp;
  /** It is on PATH or in the repository, so the package's `launcher` does not go before it. */
  isStandalone?: true;

  /** The command for one file, whose path from the package's folder takes the place of the word FILE. */
  forFile?: string | ((file: string, place: Workplace) => string | undefined | Promise<string | undefined>);
  /** Its `forFile` takes several paths in the place of FILE. */
  takesSeveral?: true;
  /**
   * In place of `forFile`, for a runner that takes names and not paths. It places the `flags` that are kept. It is also
   * asked about a file that holds no tests, for which it may give the tests nearest to it.
   */
  forTests?(files: readonly string[], place: Workplace, flags: readonly string[]): Promise<string | undefined>;
  /** The flags without which it would leave these test files out. */
  flagsFor?(files: readonly string[], place: Workplace): Promise<string[]>;
  /** The test framework that it runs, as `frameworksOf` names it. The default is "other". */
  framework?: string;
  /** With `needsBuild`: the command that builds again what these words run. */
  rebuild?(words: readonly string[]): string | undefined;
  /** The paths that `forFile` takes: a test runner's test files, or a linter's source files. */
  takes?: RegExp;
  /** A pattern for the names of tests that it also runs, in another ecosystem's language: "*.t.sol". */
  otherTests?: string;
  /**
   * The flags that it cannot do without, and so keeps when a command is made from another: for one file, or a default
   * from CI's step. One that takes a value ends in "=": "--config=".
   */
  keeps?: readonly string[];
  /** Likewise for the flags that follow "--", which go to the test harness. */
  keepsForHarness?: readonly string[];
}

/** A program that starts something else: a script by its name, or another program. */
export interface Launcher {
  /** Written as a program's `call` is. */
  call: string;
  /** The dependencies that bring it, where they do not have its name. */
  packages?: readonly string[];
  /** A fresh machine is unlikely to have it, unless a dependency brings it. */
  isExtra?: true;
  /** The names of the files whose scripts it runs. */
  scripts?: RegExp;
  /** It runs every script that it is given. Otherwise what follows the first is that script's arguments. */
  takesSeveral?: true;
  /** A word that names no script is taken for a program: `pnpm eslint`. */
  startsPrograms?: true;
  /** Flags whose value is the folder to run in. */
  folderFlags?: readonly string[];
  /** It runs the script in a workspace's members: always, or where one of these flags is given. */
  inMembers?: true | readonly string[];
  /** Words by which it takes only what has changed, and so does nothing in a fresh clone: `nx affected`. */
  onlyChanges?: RegExp;
  /** The scripts that its own settings run before these, such as Turborepo's `dependsOn`. */
  scriptsBefore?(
    files: Files,
    root: string,
    names: readonly string[],
  ): Promise<{ inMembers: string[]; inRoot: string[] }>;
  /** It fails for a name that is no script, unless one of these flags is given. */
  needsScriptUnless?: readonly string[];
  /** Its tasks hold nothing but shell commands, so one with no command does nothing. */
  hasOnlyShellTasks?: true;
  /** It installs the programs of each task into an environment of its own, as tox does. */
  hasOwnEnvironments?: true;
  /** What it starts runs in a container. */
  usesContainer?: true;
  /** As a program's `registry`. */
  registry?: string;
}

/** What an ecosystem's programs.ts exports. */
export interface Tools {
  programs?: readonly Program[];
  launchers?: readonly Launcher[];
  /** The command that runs a script in every member that has it, from the workspace's root. */
  runInMembers?(root: Workplace, script: Script): string | undefined | Promise<string | undefined>;
  /** The members that have one of these scripts, found without reading them as packages. A name may have a star. */
  membersWithScript?(files: Files, root: string, names: readonly string[]): Promise<string[]>;
  /** A member's default command, as it is run from the workspace's root. */
  runInMember?(member: PackageFacts, command: string): string | undefined;
  /** The command that fills in what `template`, the source of the package's .env, leaves empty. */
  completeEnv?(place: Workplace, template: string): Promise<string | undefined>;
  /** Whether the package's code embeds files from inside `frontEnd`, a folder, that a clone lacks. */
  embedsBuildOf?(place: Workplace, frontEnd: string): Promise<boolean>;
  /** What the package's own files show that the machine needs, such as a library that its tests are built with. */
  prerequisites?(place: Workplace): Promise<Prerequisite[]>;
  /** Whether a script of the package would not find a program, as no dependency brings it. `words` start it. */
  lacksProgram?(place: Workplace, program: string, words: readonly string[]): Promise<boolean>;
  /** What the package's own files show must be generated or built before its tests. It is used where no CI shows that. */
  preparation?(place: Workplace): Promise<{ kind: "generate" | "build"; command: string }[]>;
  /** The flag by which `install` runs none of its hooks. */
  withoutHooks?(place: Workplace): string | undefined | Promise<string>;
  /** `install` as a step of the setup: it leaves the lock file alone, and takes the flags that CI's install `keeps`. */
  installForSetup?(place: Workplace, install: string, ciFlags: readonly string[]): string | Promise<string>;
  /** The default commands of code in the top folder that has no manifest. */
  commandsWithoutManifest?(files: Files): Promise<{ file: string; commands: Partial<Record<Job, string>> } | undefined>;
  /** How to tell that a package has tests: by a source file's path, or by its text, as with Rust's `#[test]`. */
  tests?: { path: RegExp; text?: RegExp };
  /**
   * The frameworks that can run a test file, its own first. Empty for a file that holds no tests, and undefined where the
   * file does not tell.
   */
  frameworksOf?(file: string, place: Workplace): Promise<readonly string[] | undefined>;
  /** The tools that a workspace's members depend on run from its root too, as in a Mix umbrella. */
  runsInRoot?: true;
  /** The launcher puts the package's programs on PATH for whatever it starts, so `poetry run make test` finds pytest. */
  launcherSetsPath?: true;
  /** What stands between a script's call and more arguments for it. Without this, a script takes none. */
  argumentSeparator?(facts: PackageFacts): string;
}
