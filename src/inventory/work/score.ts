// How well a candidate suits a job. docs/commands.md explains the order that these points give.
import type { Job, Note } from "../../base/terms.js";
import type { Candidate } from "./candidates.js";
import type { Run } from "./effects.js";
import type { Votes } from "./votes.js";

/** Where a candidate starts. */
const START = {
  usualName: 70,
  suggestiveName: 45,
  ciStep: 35,
  default: 30,
  /** Its programs do the job, but its name does not say so. */
  programsOnly: 25,
  /** Its name suggests the job, but its programs are not known. */
  nameOnly: 24,
};

const COST = {
  watching: 35,
  rewriting: 30,
  specialWord: 22,
  extraProgram: 35,
  otherJob: 9,
  word: 1.5,
  variable: 6,
};

/** Below this, no command is better than a guess. */
export const LEAST_SCORE = 12;

const CHECKS: readonly Job[] = ["test", "e2e", "lint", "typecheck", "check"];
/** A script's name says little of these: `make install` copies a program into the system. */
const ONLY_BY_DEFAULT: readonly Job[] = ["install", "add"];
const NEVER_FROM_CI: readonly Job[] = [...ONLY_BY_DEFAULT, "dev", "start", "format", "lint-fix"];

/** The runs by which a candidate does a job. A linter that rewrites still lints. */
export function runsFor({ effects }: Pick<Candidate, "effects">, job: Job): Run[] {
  return [...effects.runs].filter(
    ({ program }) => program?.job === job || (job === "lint" && program?.job === "lint-fix"),
  );
}

export function notesOf(candidate: Candidate, job: Job): Note[] {
  const notes = new Set([...candidate.effects.runs].map(({ program }) => program?.note));
  const surprises: Note[] =
    job === "dev" || job === "start" ? [] : job === "format" ? ["watches"] : ["watches", "rewrites"];
  return surprises.filter((note) => notes.has(note));
}

/** Undefined if it does not do the job. */
export function scoreOf(candidate: Candidate, job: Job, votes: Votes): number | undefined {
  const start = startOf(candidate, job);
  return start === undefined ? undefined : start + votes.pointsFor(candidate, job) - costOf(candidate, job);
}

function startOf(candidate: Candidate, job: Job): number | undefined {
  const { source, defaultFor, name, effects } = candidate;
  if (source === "default") return defaultFor === job ? START.default - (candidate.pkg ? 0 : 1) : undefined;
  if ((source === "ci" ? NEVER_FROM_CI : ONLY_BY_DEFAULT).includes(job)) return undefined;
  if (effects.dropsData && !CHECKS.includes(job) && !name?.usualFor.has(job)) return undefined;

  const doesIt = runsFor(candidate, job).length > 0;
  const runs = [...effects.runs];
  const isVague = runs.length === 0 || runs.some(({ program }) => !program);
  const usual = name?.usualFor.get(job);
  if (source === "ci") return doesIt || (isVague && usual !== undefined) ? START.ciStep : undefined;
  if (usual !== undefined) {
    // `"test": "eslint ."` runs no test, and `"format": "prettier --check ."` formats nothing.
    const isMisnamed =
      !doesIt &&
      !isVague &&
      (job === "test"
        ? runsFor(candidate, "e2e").length === 0
        : !["dev", "start", "build", "lint", "typecheck"].includes(job));
    return isMisnamed ? undefined : START.usualName - usual;
  }
  const isSuggested = name?.suggests.has(job) === true;
  if (doesIt) return isSuggested ? START.suggestiveName : START.programsOnly;
  const isForAnother = runs.some(({ program }) => program) || (name?.suggests.size ?? 0) > 1;
  return isSuggested && isVague && !isForAnother && CHECKS.includes(job) ? START.nameOnly : undefined;
}

function costOf(candidate: Candidate, job: Job): number {
  const { name, effects, call, command, source } = candidate;
  if (source === "default") return 0;
  const isUsual = name?.usualFor.has(job) === true;
  const notes = notesOf(candidate, job);
  const jobs = new Set(
    [...effects.runs].flatMap(({ program }) => (program && program.job !== "check" ? program.job : [])),
  );
  const otherJobs = [...jobs].filter((other) => other !== job && !(job === "lint" && other === "lint-fix"));
  const specialWords = isUsual
    ? []
    : (name?.specialWords ?? []).filter((word) => word !== job && !(job === "dev" && word === "watch"));
  const own = runsFor(candidate, job);
  const counts: Record<keyof typeof COST, number | boolean> = {
    watching: notes.includes("watches"),
    rewriting: notes.includes("rewrites") && job !== "lint-fix",
    specialWord: specialWords.length,
    extraProgram: own.length > 0 && own.every(({ program }) => program?.isExtra),
    otherJob: otherJobs.length * (isUsual ? 0.5 : 1),
    word: call ? command.split(" ").length / 3 : isUsual ? 0 : (name?.length ?? 0),
    variable: call?.command?.variables.length ?? 0,
  };
  return Object.entries(COST).reduce((sum, [key, cost]) => sum + cost * Number(counts[key as keyof typeof COST]), 0);
}
