// What a command does: the programs that it runs in the end, and whether it is safe to offer.
import type { SimpleCommand } from "../../formats/shell.js";
import type { FolderScript } from "./scripts.js";
import type { KnownProgram } from "./toolbox.js";

export interface RunPlace {
  folder: string;
  /** The shell command that it is, or that starts it. Undefined where it would not work alone. */
  command?: SimpleCommand;
}

/** One run of a program. It has no `program` if that is not known. */
export interface Run extends Partial<KnownProgram>, RunPlace {
  /** From the program's name on. */
  words: readonly string[];
  /** It is started through something that a fresh machine is unlikely to have, such as Nix. */
  hasExtraLauncher?: true;
}

export interface Effects {
  runs: Set<Run>;
  /** The scripts that it calls, at any depth, the outermost first. */
  scripts: Set<FolderScript>;
  /** It deploys, publishes, needs root or runs a download, or it cannot be parsed and so might. */
  isUnsafe: boolean;
  dropsData: boolean;
  /** The files show that one of its programs would fail. */
  cannotWork: boolean;
  /** It takes only what has changed, and so does nothing in a fresh clone. */
  onlyForChanges: boolean;
}

/** More runs or scripts than this say nothing new of a command. */
const MOST_KEPT = 100;

export function noEffects(): Effects {
  return {
    runs: new Set(),
    scripts: new Set(),
    isUnsafe: false,
    dropsData: false,
    cannotWork: false,
    onlyForChanges: false,
  };
}

export function addRun({ runs }: Effects, run: Run): void {
  if (runs.size < MOST_KEPT) runs.add(run);
}

export function merge(effects: Effects, more: Effects): void {
  for (const run of more.runs) addRun(effects, run);
  for (const script of more.scripts) if (effects.scripts.size < MOST_KEPT) effects.scripts.add(script);
  effects.isUnsafe ||= more.isUnsafe;
  effects.dropsData ||= more.dropsData;
  effects.cannotWork ||= more.cannotWork;
  effects.onlyForChanges ||= more.onlyForChanges;
}
