// The rules that choose a job's command, in order: first the vetoes, then the preferences.

import { unique } from "../../base/collections.js";
import { depthOf, resolve } from "../../base/paths.js";
import { flawOf, type Run, runsFor } from "../../inventory/commands/effects.js";
import { doesMore, picksPart } from "../../inventory/commands/partial-runs.js";
import { type FolderScript, membersOf } from "../../inventory/commands/scripts.js";
import { buildsImage } from "../../readers/automation/programs.js";
import { OVERRIDES_FILE } from "../../readers/overrides.js";
import type { Preference, Rules, Veto } from "../decision.js";
import { type Candidate, notesOf } from "./candidate.js";
import {
  CHECKS,
  type Contest,
  isForeign,
  isNamedForJob,
  isRunByCi,
  lacksRunner,
  type Offer,
  occasionsOf,
  otherJobsOf,
} from "./offer.js";
import { FITNESS, SAFETY } from "./vetoes.js";

export const SWITCHED_OFF: Veto<Offer> = {
  name: "is-switched-off",
  says: "stackprint.json can say that a job has no command.",
  example: '`"commands": { "lint": null }`',
  rejects: ({ contest }) => contest.isSwitchedOff && { file: OVERRIDES_FILE },
};

export const RUN_BY_CI: Preference<Offer> = {
  name: "is-run-by-ci",
  says: "A command that CI runs, or that wraps what CI runs, is known to work.",
  example: "`npm run test:offline` in CI before a `test` that calls live services.",
  rank: isRunByCi,
  detail: ({ inCi }) => inCi && { file: inCi.step.file, line: inCi.line },
};

/** Of CI's steps that differ by database, the one that needs no server is the easiest to run. */
const SERVER = /postgres|mysql|mariadb|mssql|mongo|redis/;

const PREFERENCES: readonly Preference<Offer>[] = [
  {
    name: "is-override",
    says: "A command in stackprint.json comes first.",
    example: '`"commands": { "test": "make unit" }`',
    rank: ({ candidate }) => candidate.source === "override",
  },
  {
    name: "is-main-ecosystems",
    says: "The main ecosystem's command comes before another's.",
    example: "`go test ./...` before the front end's `npm test`.",
    rank: (offer) => !isForeign(offer),
  },
  {
    name: "is-for-the-whole",
    says: "A command of the top folder or the main package comes before one of a package further down.",
    example: "`cargo test --workspace` before CI's `cd tools && cargo test`.",
    rank: ({ candidate: { folder, source, pkg }, contest: { folders, isForRepository } }) =>
      folders.includes(folder) &&
      !(isForRepository && source === "default" && pkg?.kind === "support" && pkg.facts.workspace !== folder),
  },
  {
    name: "wraps-the-script",
    says: "A framework's command that calls the usual script, and does more, comes before that script.",
    example: "`tauri dev` calls `dev`, and opens the window.",
    rank: ({ candidate, runs }) => candidate.source === "default" && runs.some(({ program }) => program?.callsScript),
  },
  {
    name: "does-the-job",
    says: "A command that is seen to do the job, or has its usual name, comes before one that only may.",
    example: "`eslint .` before `prettier --check .` as the lint.",
    rank: ({ candidate, job, runs }) =>
      runs.length > 0 ||
      (candidate.name?.usualFor.has(job) === true && !(job === "test" && onlyLints(candidate))) ||
      (candidate.source === "default" && job !== "lint"),
  },
  {
    name: "runs-on-any-machine",
    says: "A command comes first if it needs no container, no Nix, no extra test runner and no other interpreters.",
    example:
      "`cargo build` before a `make build` of an image, and `pytest` before a bare `tox` with five environments.",
    rank({ candidate: { effects, script }, job, runs, inCi, contest }) {
      const doing = runs.length > 0 ? runs : effects.runs;
      // Where CI too runs the task in its container, nothing shows that it works outside.
      if (doing.some(({ isElsewhere }) => isElsewhere) && !(script && inCi)) return false;
      if (job === "build" && runs.length === 0 && doing.some(({ words }) => buildsImage(words))) return false;
      if (job === "test" && runs.length > 0 && runs.every(({ program }) => program?.isExtra)) return false;
      const takesAllEnvironments = (one?: FolderScript): boolean =>
        one?.name === "default" &&
        (one.needs?.length ?? 0) > 1 &&
        contest.toolbox.runnerOf(one)?.hasOwnEnvironments === true;
      return ![script, ...effects.scripts].some(takesAllEnvironments);
    },
  },
  {
    name: "takes-everything",
    says: "A command for the whole project comes before one for a part, or for what has changed.",
    example: "`go test ./...` before `go test -run TestLogin ./auth`, and `test` before `test:integration`.",
    rank: (offer) => !takesPart(offer),
  },
  {
    name: "does-only-this-job",
    says: "A command that does other jobs too comes after one that does not, unless it has the job's usual name.",
    example: "`npm run typecheck` before a `validate` that also lints and tests.",
    rank: (offer) => offer.isUsual || (otherJobsOf(offer).length === 0 && !offer.runs.some(doesMore)),
  },
  {
    name: "is-written-down",
    says: "What the repository names for the job, or runs in CI, comes before a default, and a default before any other script.",
    example: "`make test`, then `go test ./...`, then `make test-api`.",
    rank(offer) {
      const { candidate, job } = offer;
      if (candidate.source === "default") return 1;
      const isNamed =
        offer.isUsual || (candidate.source !== "ci" && isNamedForJob(offer)) || candidate.whole !== undefined;
      const isTrusted = isRunByCi(offer) || (isNamed && !lacksRunner(offer));
      return isTrusted && (offer.isUsual || notesOf(candidate, job).length === 0) ? 2 : 0;
    },
  },
  {
    name: "ends",
    says: "A command that ends comes before one that watches.",
    example: "`vitest run` before `vitest`.",
    rank: ({ candidate, job }) => !notesOf(candidate, job).includes("watches"),
  },
  {
    name: "changes-nothing",
    says: "A check that changes nothing comes before one that rewrites files.",
    example: "`eslint .` before `eslint --fix .`.",
    rank: ({ candidate, job }) => !CHECKS.includes(job) || !notesOf(candidate, job).includes("rewrites"),
  },
  RUN_BY_CI,
  {
    name: "is-nearest-the-top",
    says: "A command of the top folder comes before one further down, and a root's own before its members'.",
    example: "`make test` before `cd server && npm test`.",
    rank: ({ candidate }) => (candidate.isInAllMembers ? -0.5 : 0) - depthOf(candidate.folder),
  },
  {
    name: "is-named-for-the-job",
    says: "A script with the job's usual name comes first, then one with a word for the job in its name.",
    example: "`test`, then `test:ci`, then a step of CI.",
    rank: (offer) => (offer.isUsual ? 2 : Number(isNamedForJob(offer) && offer.candidate.script !== undefined)),
  },
  {
    name: "is-documented",
    says: "A script that a code block of README, CONTRIBUTING or AGENTS.md names comes first.",
    example: "`make unit` where the README says to run it.",
    rank: ({ candidate: { script }, contest }) => script !== undefined && contest.votes.documented.has(script),
  },
  {
    name: "has-the-likeliest-name",
    says: "Of the usual names, the commonest comes first.",
    example: "`test` before `test:unit`.",
    rank: ({ candidate: { name }, job }) => -(name?.usualFor.get(job) ?? Number.POSITIVE_INFINITY),
  },
  {
    name: "is-a-gate",
    says: "Of CI's steps, one that must pass on every pull request comes first, and then one that needs no server.",
    example: "`cargo test --features sqlite` before `cargo test --features postgres`.",
    rank: ({ candidate: { call, command } }) => (call?.isGate === false ? 0 : call && SERVER.test(command) ? 1 : 2),
  },
  {
    name: "is-simplest",
    says: "A package's own command comes before a general tool's, and then the one with the fewest words.",
    example: "`ruff check .` before `pre-commit run --all-files`, and `npm run lint` before `npm run lint -- --quiet`.",
    rank({ candidate: { command, name, script, pkg, source }, job }) {
      // A bare `make` is known to build, but does not say that it lints.
      if (script?.name === "default" && job !== "build") return Number.NEGATIVE_INFINITY;
      if (source === "default" && !pkg) return Number.NEGATIVE_INFINITY;
      return -(script && name ? name.length : command.split(" ").length);
    },
  },
];

export const COMMAND_RULES: Rules<Offer> = {
  vetoes: [SWITCHED_OFF, ...SAFETY, ...FITNESS.map(exceptOverrides)],
  preferences: PREFERENCES,
};

function exceptOverrides(veto: Veto<Offer>): Veto<Offer> {
  return { ...veto, rejects: (offer) => offer.candidate.source !== "override" && veto.rejects(offer) };
}

/** It runs a linter, and none of its other programs sounds like a test runner. */
function onlyLints(candidate: Candidate): boolean {
  const mayTest = candidate.effects.runs.some(({ words, program }) => !program && /test|spec/i.test(words.join(" ")));
  return !mayTest && runsFor(candidate, "lint").length > 0;
}

function takesPart(offer: Offer): boolean {
  const { candidate, job, runs, contest } = offer;
  const { effects, name, source, folder } = candidate;
  if (flawOf(effects, "only-changes") || occasionsOf(offer).length > 0) return true;
  if (offer.isUsual || source === "default") return false;
  if (runs.length > 0 && runs.every(picksPart)) return true;
  // `npm test --workspace=parser`
  const [only = folder, another] = unique(effects.scripts.map((script) => script.folder));
  if (source === "ci" && only !== folder && another === undefined && membersOf(contest.inventory, folder).length > 1)
    return true;
  if (source === "ci" && runs.length > 0 && runs.every((run) => namesOtherPackage(run, contest))) return true;
  if (!name?.isQualified) return false;
  // CI calls a file that is named for something else, such as ci/sanitizers.sh.
  if (source === "ci" && effects.scripts.length === 0) return !name.suggests.has(job);
  // CI runs "test:api" and "test:web", so neither is the whole.
  const isOtherInCi = (rival: Candidate): boolean =>
    rival.script !== undefined &&
    rival.name !== name &&
    !effects.scripts.includes(rival.script) &&
    !rival.effects.scripts.some((script) => script === candidate.script) &&
    runsFor(rival, job).length > 0 &&
    contest.votes.callOf(rival) !== undefined;
  return contest.rivals.some(isOtherInCi);
}

/** `pytest worker/` or `dotnet test Core.Tests/Core.Tests.csproj`, where CI has other steps that test. */
function namesOtherPackage({ words, folder, program }: Run, { inventory, folders, rivals }: Contest): boolean {
  const paths = words.slice(1).map((word) => resolve(folder, word));
  const named = inventory.analysed.filter(
    ({ path, kind, facts }) => paths.includes(facts.manifests[0]) || (kind === "main" && paths.includes(path)),
  );
  const steps = unique(
    rivals
      .filter((one) => one.call && program?.job === "test" && runsFor(one, "test").length > 0)
      .map(({ command }) => command),
  );
  return named.length === 1 && !folders.includes(named[0]?.path ?? ".") && steps.length > 1;
}
