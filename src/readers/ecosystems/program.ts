// What the programs of an ecosystem do. One table says which job a command does, which command to give where the
// repository names none, and how to run it on one file.
import type { Job, Note, Prerequisite } from "../../base/terms.js";
import type { Files } from "../../tree/files.js";
import type { PackageFacts, Script } from "./facts.js";

/** The package in which a program would run. */
export interface Workplace {
  files: Files;
  folder: string;
  facts: PackageFacts;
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
  /** A command that deploys or drops data is never offered. */
  job: Job | "deploy" | "drop-data";
  note?: Note;
  /**
   * It checks only formatting, spelling or non-code files. It is the `lint` command only if CI runs no other linter.
   */
  isMinorLinter?: true;
  /** The only language that it checks. In a product of another, it is the job only through a script of the job's name. */
  language?: string;
  /** It only writes the build folder. That is a step of `setup`, but generates no code. */
  onlyConfigures?: true;
  /** It calls the package's script for the same job, and does more: `tauri dev` calls "dev" and opens the window. */
  callsScript?: true;
  /** Neither the toolchain nor the manifest brings it, so a fresh machine is unlikely to have it. */
  isExtra?: true;
  /** It runs only what the build has made, so the build comes before it. */
  needsBuild?: true;
  /** It installs what it is told to, which may be more than the manifest lists: `pip install tox`. */
  addsPackages?: true;
  /** False where the package's files show that it would fail. No command that runs it is offered there. */
  worksIn?: (place: Workplace, words: readonly string[]) => boolean | Promise<boolean>;
  /** Whether a command's words limit it to one part of the project: `cargo test -p parser`. */
  picksPart?: (words: readonly string[]) => boolean;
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
  /** It is on PATH or in the repository, so the package's `launcher` does not go before it. */
  isStandalone?: true;

  /** The command for one file, whose path from the package's folder takes the place of the word FILE. */
  forFile?: string | ((file: string, place: Workplace) => string | undefined | Promise<string | undefined>);
  /** The paths that `forFile` takes: a test runner's test files, or a linter's source files. */
  takes?: RegExp;
  /** The flags of the whole command that `forFile` keeps. One that takes a value ends in "=": "--config=". */
  keeps?: readonly string[];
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
}

/** What an ecosystem's programs.ts exports. */
export interface Tools {
  programs?: readonly Program[];
  launchers?: readonly Launcher[];
  /** The command that runs a script in every member that has it, from the workspace's root. */
  runInMembers?(root: Workplace, script: Script): string | undefined | Promise<string | undefined>;
  /** A member's default command, as it is run from the workspace's root. */
  runInMember?(member: PackageFacts, command: string): string | undefined;
  /** The command that fills in what `template`, the source of the package's .env, leaves empty. */
  completeEnv?(place: Workplace, template: string): Promise<string | undefined>;
  /** Whether the package's code embeds files from inside `frontEnd`, a folder, that a clone lacks. */
  embedsBuildOf?(place: Workplace, frontEnd: string): Promise<boolean>;
  /** What the package's own files show that the machine needs, such as a library that its tests are built with. */
  prerequisites?(place: Workplace): Promise<Prerequisite[]>;
  /** The tools that a workspace's members depend on run from its root too, as in a Mix umbrella. */
  runsInRoot?: true;
  /** The launcher puts the package's programs on PATH for whatever it starts, so `poetry run make test` finds pytest. */
  launcherSetsPath?: true;
  /** What stands between a script's call and more arguments for it. Without this, a script takes none. */
  argumentSeparator?(facts: PackageFacts): string;
}
