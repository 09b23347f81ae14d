// What a command does: the programs that it runs in the end, and what speaks against offering it.
import { unique } from "../../base/collections.js";
import type { Job } from "../../base/terms.js";
import type { SimpleCommand } from "../../formats/shell.js";
import type { Aim } from "../../readers/automation/harm/signs.js";
import type { Harm, Program } from "../../readers/ecosystems/program.js";
import type { FolderScript } from "./scripts.js";
import type { KnownProgram } from "./toolbox.js";

/** How a program is started. A script passes this on to all that it calls. */
export interface Setting {
  /** The environment that its words or variables name, as `RAILS_ENV=test` does. */
  aim?: Aim;
  /** The programs that a package installed are on PATH, as in an npm script or under `uv run`. */
  isOnPath?: boolean;
  /** It runs in a container, or through something that a fresh machine is unlikely to have, such as Nix. */
  isElsewhere?: boolean;
  /** It runs in an environment that its task runner makes and fills, as under tox. */
  isInOwnEnvironment?: boolean;
  /** It runs under `CI=true`. */
  isCiSet?: boolean;
}

/** One run of a program. It has no `program` if that is not known. */
export interface Run extends Partial<KnownProgram>, Setting {
  /** From the program's name on. */
  words: readonly string[];
  folder: string;
  /** The shell file in which it stands. */
  file?: string;
  /** The shell command that it is, or that starts it. */
  command?: SimpleCommand;
}

export interface Flaw {
  /**
   * Beside the harms: "unfollowed" where a limit or a syntax error hides what it does, "fails" where the files show
   * that it would, and "only-changes" where it does nothing in a fresh clone.
   */
  kind: Harm | "need-root" | "run-download" | "touch-production" | "unfollowed" | "fails" | "only-changes";
  /** The words that show it. */
  words: readonly string[];
  /** Only a name suggests it, as the program is not known. */
  isByName?: boolean;
}

export interface Effects {
  runs: Run[];
  /** What hooks and a task's dependencies run. It can do harm, but says nothing of the command's job. */
  hookRuns: Run[];
  /** Every program that the shell has to find, launchers too. */
  starts: Run[];
  /** The scripts that it calls, at any depth, the outermost first. */
  scripts: FolderScript[];
  flaws: Flaw[];
}

export function noEffects(): Effects {
  return { runs: [], hookRuns: [], starts: [], scripts: [], flaws: [] };
}

export function combined(all: readonly Effects[]): Effects {
  return {
    runs: all.flatMap(({ runs }) => runs),
    hookRuns: all.flatMap(({ hookRuns }) => hookRuns),
    starts: all.flatMap(({ starts }) => starts),
    scripts: unique(all.flatMap(({ scripts }) => scripts)),
    flaws: all.flatMap(({ flaws }) => flaws),
  };
}

export function flawOf({ flaws }: Effects, kind: Flaw["kind"]): Flaw | undefined {
  return flaws.find((flaw) => flaw.kind === kind);
}

/** The runs by which a command does a job. A linter that rewrites still lints. */
export function runsFor({ effects }: { effects: Effects }, job: Job): Run[] {
  return effects.runs.filter(({ program }) => program?.job === job || (job === "lint" && program?.job === "lint-fix"));
}

/** The jobs that it does, apart from small checks and from generating what those jobs need. */
export function mainJobsOf({ effects }: { effects: Effects }): Program["job"][] {
  const jobs = unique(effects.runs.flatMap(({ program }) => program?.job ?? []));
  return jobs.filter((job) => job !== "check" && job !== "generate");
}

/** Whether all that it runs is known. A task with no command is not: a plugin may carry it out. */
export function isUnderstood({ runs }: Effects): boolean {
  return runs.length > 0 && runs.every(({ program }) => program);
}
