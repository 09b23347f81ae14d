import { shellPath } from "../../base/quoting.js";
import type { Job, Note, Task } from "../../base/terms.js";
import type { CiCall } from "../../inventory/commands/ci-calls.js";
import { type Effects, runsFor } from "../../inventory/commands/effects.js";
import type { FolderScript } from "../../inventory/commands/scripts.js";
import type { AnalysedPackage } from "../../inventory/packages/package.js";
import type { NameMeaning } from "../../readers/commands/names.js";
import type { Ecosystem } from "../../readers/ecosystems/ecosystem.js";
import { isHarm } from "../../readers/ecosystems/program.js";

/** A command that could do a job. */
export interface Candidate {
  /** To be run in `folder`. */
  command: string;
  folder: string;
  source: Task["source"];
  file: string;
  line(): number | undefined;
  effects: Effects;
  /** What its name says, if it has one. */
  name?: NameMeaning;
  /** The one job that a default or an override is for. */
  onlyFor?: Job;
  /** The package whose script or default it is. */
  pkg?: AnalysedPackage;
  script?: FolderScript;
  call?: CiCall;
  /** The script or step that it is one command of. */
  whole?: Candidate;
  /** It runs a script in all members of the workspace. */
  isInAllMembers?: true;
}

/** A command as it is run from `from`, which is its own folder or the scanned one. */
export function commandFrom(from: string, { command, folder }: Pick<Candidate, "command" | "folder">): string {
  return folder === from ? command : `cd ${shellPath(folder)} && ${command}`;
}

/** What may surprise someone who runs it for this job. */
export function notesOf({ effects }: Candidate, job: Job): Note[] {
  if (job === "dev" || job === "start") return [];
  const surprises: Note[] = job === "format" ? ["watches"] : ["watches", "rewrites"];
  const runs = effects.runs.filter(({ program, isCiSet }) => !(isCiSet && program?.endsInCi));
  return surprises.filter((note) => runs.some(({ program }) => program?.note === note));
}

/** The jobs that its name or its programs point to. */
export function possibleJobs({ onlyFor, name, effects }: Candidate): Job[] {
  if (onlyFor) return [onlyFor];
  const jobs = new Set(name && [...name.suggests, ...name.usualFor.keys()]);
  for (const { program } of effects.runs) {
    if (program && !isHarm(program.job)) jobs.add(program.job);
    if (program?.job === "lint-fix" || program?.isMinorLinter) jobs.add("lint");
  }
  // `make install` copies a program into the system, so only a manager's own command installs.
  return [...jobs].filter((job) => job !== "install");
}

/** Those of the programs by which it does a job. Where these are not known, those of the scripts that it is or calls. */
export function ecosystemsOf(candidate: Candidate, job: Job): (Ecosystem | undefined)[] {
  const runs = runsFor(candidate, job);
  if (runs.length > 0) return runs.map(({ ecosystem }) => ecosystem);
  return (candidate.pkg ? [candidate] : candidate.effects.scripts).map(({ pkg }) => pkg?.ecosystem);
}

/** tox and nox install the programs of a task into an environment of their own, and nowhere else. */
export function runsInOwnEnvironment({ effects }: Candidate): boolean {
  return effects.runs.some(({ isInOwnEnvironment }) => isInOwnEnvironment);
}
