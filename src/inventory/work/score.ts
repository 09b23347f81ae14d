// How well a candidate suits a job. docs/commands.md explains the order that these points give.

import { unique } from "../../base/collections.js";
import type { Job, Note } from "../../base/terms.js";
import type { Program } from "../../readers/ecosystems/program.js";
import type { Candidate } from "./candidate.js";
import type { Run } from "./effects.js";
import type { NameMeaning } from "./names.js";
import { picksPart } from "./partial-runs.js";
import type { Votes } from "./votes.js";

/** The points with which a candidate starts. */
const START = {
  /** A framework's command that itself calls the script of the job's usual name, as `tauri dev` calls "dev". */
  wrapper: 90,
  usualName: 70,
  suggestiveName: 45,
  /** CI calls a file that is named for the job: scripts/lint. */
  namedCiStep: 42,
  ciStep: 35,
  /** One command of a script that does several jobs. Unlike a default, it has the repository's arguments. */
  part: 32,
  default: 30,
  /** Its name suggests the job, but may stand for a part of it: "test:api". */
  qualifiedName: 30,
  /** Its programs do the job, but its name does not say so. */
  programsOnly: 25,
  /** Its name suggests the job, but its programs are not known. */
  nameOnly: 24,
  /** CI calls a file that does the job, but is named for something else: ci/sanitizers.sh. */
  otherCiFile: 8,
  /** CI calls a file such as test/run.sh, whose programs are not known. */
  testFile: 8,
  /** A check of layout or spelling stands for a linter only where CI runs it and there is no other. */
  minorLinter: 2,
};

const COST = {
  watching: 35,
  rewriting: 30,
  specialWord: 22,
  extraProgram: 35,
  /** Tests matter most, so a default that runs beats a wrapper that may not: `cargo test` over nextest. */
  extraTestRunner: 35,
  missingRunner: 42,
  /** CI picks a few tests by name, or one package of many, so the default that takes them all is better. */
  smallPart: 35,
  /** A bare `tox` runs every environment. CI narrows it through a variable or a plugin. */
  everyEnvironment: 35,
  /** CI's container may need an image that an earlier job made. */
  ciContainer: 25,
  /** A script among CI's own files is written for CI's variables and machines. */
  ciFile: 5,
  /** `nx affected` does nothing in a fresh clone. */
  onlyForChanges: 50,
  otherJob: 12,
  word: 1.5,
  variable: 6,
  server: 3,
};

/** Below this, no command is better than a guess. */
export const LEAST_SCORE = 12;

const CHECKS: readonly Job[] = ["test", "e2e", "lint", "typecheck", "check"];
const MAKING: readonly Job[] = ["dev", "start", "build"];
const FIXING: readonly Job[] = ["format", "lint-fix"];
/** A script's name says little of these: `make install` copies a program into the system. */
const ONLY_BY_DEFAULT: readonly Job[] = ["install", "add"];
const NEVER_FROM_CI: readonly Job[] = [...ONLY_BY_DEFAULT, ...FIXING, "dev", "start"];
/** Of CI's steps that differ by database, the one that needs no server is the easiest to run. */
const SERVERS = /postgres|mysql|mariadb|mssql|mongo|redis/g;

/** The runs by which a candidate does a job. A linter that rewrites still lints. */
export function runsFor({ effects }: Pick<Candidate, "effects">, job: Job): Run[] {
  return [...effects.runs].filter(
    ({ program }) => program?.job === job || (job === "lint" && program?.job === "lint-fix"),
  );
}

/** The jobs that it does, apart from small checks and from generating what those jobs need. */
export function mainJobsOf({ effects }: Pick<Candidate, "effects">): Program["job"][] {
  const jobs = unique([...effects.runs].flatMap(({ program }) => program?.job ?? []));
  return jobs.filter((job) => job !== "check" && job !== "generate");
}

export function notesOf(candidate: Candidate, job: Job): Note[] {
  if (job === "dev" || job === "start") return [];
  const notes = new Set([...candidate.effects.runs].map(({ program }) => program?.note));
  const surprises: Note[] = job === "format" ? ["watches"] : ["watches", "rewrites"];
  return surprises.filter((note) => notes.has(note));
}

/** Undefined if it does not do the job. */
export function scoreOf(candidate: Candidate, job: Job, votes: Votes): number | undefined {
  const start = candidate.source === "default" ? startOfDefault(candidate, job) : startOf(candidate, job);
  return start === undefined ? undefined : start + votes.pointsFor(candidate, job) - costOf(candidate, job);
}

function startOfDefault(candidate: Candidate, job: Job): number | undefined {
  if (candidate.defaultFor !== job) return undefined;
  if (runsFor(candidate, job).some(({ program }) => program?.callsScript)) return START.wrapper;
  // A package's own default comes before that of a tool such as pre-commit.
  return START.default - (candidate.pkg ? 0 : 1);
}

function startOf(candidate: Candidate, job: Job): number | undefined {
  const { source, name, effects, whole } = candidate;
  if ((source === "ci" ? NEVER_FROM_CI : ONLY_BY_DEFAULT).includes(job)) return undefined;
  const usual = name?.usualFor.get(job);
  const own = runsFor(candidate, job);
  const doesIt = own.length > 0;
  // Tests may reset their own database, but "e2e:reset" does nothing else.
  if (effects.dropsData && !(CHECKS.includes(job) && doesIt) && usual === undefined) return undefined;
  if (job === "migrate" && doesIt && own.every(onlyCreatesDatabase)) return undefined;
  if (doesIt && own.every(({ program }) => program?.onlyConfigures)) return undefined;

  if (whole) return doesIt ? START.part : undefined;
  const runs = [...effects.runs];
  const isVague = runs.length === 0 || runs.some(({ program }) => !program);
  if (usual !== undefined) {
    // In a Makefile, "develop" installs the package for development, as `setup.py develop` did.
    const mayOnlyInstall = source === "runner" && candidate.script?.name === "develop";
    // "analyze" lints in Dart, but elsewhere it may measure a bundle or process data.
    const mayBeOtherWork = mayOnlyInstall || name?.specialWords.includes("analyze");
    if (!doesIt && (mayBeOtherWork || (!isVague && isMisnamed(candidate, job)))) return undefined;
    return source === "ci" ? START.namedCiStep : START.usualName - usual;
  }
  // "test" may check the format first, or go on to a browser.
  const isMainlyTest = name?.usualFor.has("test") && runsFor(candidate, "test").length > 0;
  if (isMainlyTest && job !== "test") return undefined;
  if (!doesIt && job === "lint" && runs.some(({ program }) => program?.isMinorLinter)) return START.minorLinter;
  // "build" may check types or generate code on its way, and "test:watch" starts no server.
  const isOnTheWay = CHECKS.includes(job) || job === "generate" || job === "migrate";
  const isForAnother =
    (isOnTheWay && MAKING.some((other) => name?.usualFor.has(other))) ||
    (name?.isCheck && !CHECKS.includes(job) && !FIXING.includes(job));
  if (isForAnother || (job === "dev" && name && rebuildsPart(name))) return undefined;
  if (source === "ci") {
    // A test suite in shell calls no runner that could be known.
    if (!doesIt && job === "test" && name?.meansAllTests && isVague) return START.testFile;
    const isForOccasion = name?.isQualified && !name.suggests.has(job) && effects.scripts.size === 0;
    return doesIt ? (isForOccasion ? START.otherCiFile : START.ciStep) : undefined;
  }
  // "check" or "validate" is named well enough for the only job that it does.
  if (doesIt && !isVague && name?.isCheck && name.length === 1 && mainJobsOf(candidate).length === 1)
    return START.suggestiveName;
  // `cargo run` starts a helper as well as it starts the product, so only the name can tell.
  if (!name?.suggests.has(job)) return doesIt && job !== "start" ? START.programsOnly : undefined;
  if (doesIt) return name.isQualified ? START.qualifiedName : START.suggestiveName;
  const isUnknown = name.suggests.size === 1 && runs.every(({ program }) => !program);
  return isUnknown && CHECKS.includes(job) ? START.nameOnly : undefined;
}

/** "build:packages:watch" and "doc-watch" rebuild a part, and do not serve the product. */
function rebuildsPart({ isQualified, suggests, specialWords }: NameMeaning): boolean {
  const watchesDocs = specialWords.includes("watch") && specialWords.some((word) => /^docs?$/.test(word));
  return watchesDocs || (isQualified && suggests.has("build"));
}

/** `"test": "eslint ."` runs no test, and `"format": "prettier --check ."` formats nothing. */
function isMisnamed(candidate: Candidate, job: Job): boolean {
  if (job === "test") return runsFor(candidate, "e2e").length === 0;
  if (job === "e2e") return runsFor(candidate, "test").length === 0;
  if (job === "dev") return mainJobsOf(candidate).join() === "install";
  return !MAKING.includes(job) && job !== "lint" && job !== "typecheck";
}

function runsEveryEnvironment({ script, effects }: Candidate): boolean {
  return [script, ...effects.scripts].some((one) => one?.call === "tox" && (one.needs?.length ?? 0) > 1);
}

/** `rails db:create` makes no tables. */
export function onlyCreatesDatabase({ words }: Pick<Run, "words">): boolean {
  return words.some((word) => /[:.]create$/.test(word)) && !words.some((word) => /migrat|prepare/.test(word));
}

function costOf(candidate: Candidate, job: Job): number {
  const { name, call, command, source } = candidate;
  if (source === "default") return 0;
  const isUsual = name?.usualFor.has(job) === true;
  const notes = notesOf(candidate, job);
  const own = runsFor(candidate, job);
  const isExtra = own.length > 0 && own.every(({ program, hasExtraLauncher }) => program?.isExtra ?? hasExtraLauncher);
  const specialWords = name?.specialWords.filter((word) => word !== job && !(job === "dev" && word === "watch")) ?? [];
  // A task called "build" often installs what it needs first.
  const otherJobs = mainJobsOf(candidate).filter(
    (other) => !own.some(({ program }) => program?.job === other) && !(isUsual && other === "install"),
  );
  const counts: Record<keyof typeof COST, number | boolean> = {
    watching: notes.includes("watches"),
    rewriting: notes.includes("rewrites") && CHECKS.includes(job),
    specialWord: isUsual ? 0 : specialWords.length,
    extraProgram: isExtra,
    extraTestRunner: isExtra && job === "test",
    missingRunner: candidate.lacksRunner === true,
    smallPart: source === "ci" && own.length > 0 && own.every(picksPart),
    everyEnvironment: runsEveryEnvironment(candidate),
    ciContainer: source === "ci" && command.startsWith("docker"),
    ciFile: source === "ci" && /(?:^|[ /])(?:\.github|\.circleci|\.travis|\.?ci)\/\S*sh\b/.test(command),
    onlyForChanges: candidate.effects.onlyForChanges,
    otherJob: otherJobs.length * (isUsual ? 0.4 : 1),
    word: call ? command.split(" ").length / 3 : isUsual ? 0 : (name?.length ?? 0),
    variable: call?.command?.variables.length ?? 0,
    server: call ? (command.match(SERVERS)?.length ?? 0) : 0,
  };
  return Object.entries(COST).reduce((sum, [key, cost]) => sum + cost * Number(counts[key as keyof typeof COST]), 0);
}
