import type { Commands, Diagnostic } from "../../base/terms.js";

/** What `stackprint for --json` prints. Every field here is kept for good. Commands are run from the repository's root. */
export interface FileCommands {
  schemaVersion: 1;
  files: { path: string; package: string | null; commands: Commands; related?: RelatedTests }[];
  /** The owners and all that depend on them, dependencies first. */
  affected: { path: string; ecosystem: string; commands: Commands }[];
  diagnostics: Diagnostic[];
}

/** The tests that import a file or are named after it, and a command for just those. */
export interface RelatedTests {
  tests: string[];
  command: string;
}
