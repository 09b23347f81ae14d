// A candidate for one job, with what the rules ask about it.

import type { Job } from "../../base/terms.js";
import type { CiCall } from "../../inventory/commands/ci-calls.js";
import { isUnderstood, mainJobsOf, type Run, runsFor } from "../../inventory/commands/effects.js";
import { isDeclared } from "../../inventory/commands/providers.js";
import type { Toolbox } from "../../inventory/commands/toolbox.js";
import { hasTests, missingFile } from "../../inventory/commands/tree-checks.js";
import type { Inventory } from "../../inventory/inventory.js";
import type { Ecosystem } from "../../readers/ecosystems/ecosystem.js";
import { type Candidate, ecosystemsOf } from "./candidate.js";
import type { Votes } from "./votes.js";

export interface Offer {
  candidate: Candidate;
  job: Job;
  /** The runs by which it does the job. */
  runs: Run[];
  /** A script or task that has one of the job's usual names. */
  isUsual: boolean;
  /** Where CI runs it, or the program that it wraps. */
  inCi: CiCall | undefined;
  /** The file that it names and the tree lacks. */
  missingFile: string | undefined;
  hasTests: boolean;
  contest: Contest;
}

/** What the offers for one job share. */
export interface Contest {
  inventory: Inventory;
  toolbox: Toolbox;
  votes: Votes;
  /** The ecosystem of the package, or the main one of the repository. */
  ecosystem: Ecosystem | undefined;
  /** The folders whose commands stand for the whole: the package's, or the top one and the main package's. */
  folders: readonly string[];
  /** The decision is the repository's, and not one package's. */
  isForRepository: boolean;
  isSwitchedOff: boolean;
  rivals: readonly Candidate[];
}

export async function offerOf(candidate: Candidate, job: Job, contest: Contest): Promise<Offer> {
  const { inventory, votes } = contest;
  const runs = runsFor(candidate, job);
  let found = job !== "test" || runs.length === 0;
  for (const run of runs) found ||= await hasTests(inventory, run);
  return {
    candidate,
    job,
    runs,
    isUsual: candidate.source !== "ci" && candidate.name?.usualFor.has(job) === true,
    inCi: votes.callFor(candidate, job),
    missingFile: missingFile(inventory, candidate.effects),
    hasTests: found,
    contest,
  };
}

export const CHECKS: readonly Job[] = ["test", "e2e", "lint", "typecheck", "check"];

/** Whether it does the job only for another ecosystem, as `make lint-js` does in a Go project. */
export function isForeign({ candidate, job, isUsual, contest: { ecosystem } }: Offer): boolean {
  const { pkg, source } = candidate;
  if (pkg && (isUsual || source === "default" || pkg.ecosystem !== ecosystem)) return pkg.ecosystem !== ecosystem;
  const ecosystems = ecosystemsOf(candidate, job);
  return ecosystems.length > 0 && ecosystems.every((one) => one && one.registry !== ecosystem?.registry);
}

/** Its name has a word for the job, and none that narrows it: "test:ci", or "check" if that is all it does. */
export function isNamedForJob({ candidate, job, runs }: Offer): boolean {
  const { name, effects } = candidate;
  if (!name || name.isQualified || runs.length === 0) return false;
  return (
    name.suggests.has(job) ||
    (name.isCheck && name.length === 1 && isUnderstood(effects) && mainJobsOf(candidate).length === 1)
  );
}

/** The words of its name that tie it to a part, a platform or an occasion: the "docs" of "build:docs". */
export function occasionsOf({ candidate: { name }, job }: Offer): string[] {
  if (!name || name.usualFor.has(job)) return [];
  // "dev:widget" serves one part, whatever a widget is.
  if (job === "dev" && name.isQualified) return [job];
  return name.specialWords.filter((word) => word !== job && !(job === "dev" && word === "watch"));
}

/** The other jobs that it does. A task that builds often installs first, which is no job of its own. */
export function otherJobsOf({ candidate, runs, isUsual }: Offer): string[] {
  const isOwn = (job: string): boolean =>
    runs.some(({ program }) => program?.job === job) || (isUsual && job === "install");
  return candidate.source === "default" ? [] : mainJobsOf(candidate).filter((job) => !isOwn(job));
}

/** CI runs it, and not just under a condition. CI builds for release and for other platforms, so its build says little. */
export function isRunByCi({ inCi, job, runs }: Offer): boolean {
  // A "format" that CI runs, and that is not seen to write, is likely a check of the format.
  const mayOnlyCheck = job === "format" && runs.length === 0;
  return inCi !== undefined && job !== "build" && !mayOnlyCheck && !inCi.step.isConditional && !inCi.step.mayFail;
}

/** It starts a task runner such as tox, which no dependency brings. */
export function lacksRunner({ candidate, contest: { inventory, toolbox } }: Offer): boolean {
  const isExtraRunner = ({ words }: Run): boolean => toolbox.launcher(words)?.launcher.hasOwnEnvironments === true;
  return candidate.effects.starts.some((run) => isExtraRunner(run) && !isDeclared(inventory, toolbox, run));
}
