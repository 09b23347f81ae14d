// What the programs of an ecosystem do. One table says which job a command does, which command to give where the
// repository names none, and how to run it on one file.
import type { Job, Note } from "../../base/terms.js";
import type { Files } from "../../tree/files.js";
import type { PackageFacts } from "./facts.js";

/** The package in which a program would run. */
export interface Workplace {
  files: Files;
  folder: string;
  facts: PackageFacts;
}

/** The first row of a table that fits a command says what it does, so a narrow row stands before a wide one. */
export interface Program {
  /** Its name and then its subcommands, between which flags may stand: "eslint", "cargo clippy". */
  call: string;
  /** The row fits only a command that has one of these flags. */
  flags?: readonly string[];
  job: Job;
  note?: Note;

  /** The default command, given where one of `packages` is a dependency and one of `paths` exists. */
  command?: string | ((place: Workplace) => string | undefined | Promise<string | undefined>);
  packages?: readonly string[];
  /** Files or folders, from the package's folder. */
  paths?: readonly string[];
  /** It is on PATH or in the repository, so the package's `launcher` does not go before it. */
  isStandalone?: true;

  /** The command for one file, whose path from the package's folder takes the place of the word FILE. */
  forFile?: string | ((file: string, place: Workplace) => string | undefined | Promise<string | undefined>);
  /** The paths that `forFile` takes: a test runner's test files, or a linter's source files. */
  takes?: RegExp;
}
