// What a job's command cannot be. rules.ts has the order of all the rules.

import { resolve } from "../../base/paths.js";
import { holdsSecret } from "../../base/secrets.js";
import type { Job } from "../../base/terms.js";
import { knownToolchains } from "../../inventory/automation/toolchains.js";
import { isAside } from "../../inventory/code/zones.js";
import {
  type Effects,
  type Flaw,
  flawOf,
  isUnderstood,
  mainJobsOf,
  type Run,
  runsFor,
} from "../../inventory/commands/effects.js";
import { MOST_DEPTH } from "../../inventory/commands/follower.js";
import { HARMS, harmIn } from "../../inventory/commands/harm.js";
import { isDeclared, runWithoutVenv } from "../../inventory/commands/providers.js";
import { missingFile } from "../../inventory/commands/tree-checks.js";
import type { Inventory } from "../../inventory/inventory.js";
import { unsupportedLanguage } from "../../inventory/packages/lead.js";
import { onlyManagesContainers } from "../../readers/automation/programs.js";
import { type Detail, firstVeto, type Veto } from "../decision.js";
import { CHECKS, isForeign, isNamedForJob, type Offer, occasionsOf, otherJobsOf } from "./offer.js";

const MAKING: readonly Job[] = ["dev", "start", "build"];
const FIXING: readonly Job[] = ["format", "lint-fix"];

function showing({ words }: Flaw, start: string): Detail {
  return { text: words.length > 0 ? `${start}: \`${words.slice(0, 4).join(" ")}\`.` : `${start}.` };
}

/** The vetoes that hold for all that is printed anywhere, an override and a step of the setup too. */
export const SAFETY: readonly Veto<{ candidate: { effects: Effects; command?: string } }>[] = [
  {
    name: "does-harm",
    says: "A command that does harm at any depth is never offered.",
    example: "`npm run build`, where `postbuild` deploys.",
    rejects({ candidate }) {
      const harm = harmIn(candidate.effects);
      return harm && showing(harm, `It ${harm.isByName ? "sounds as if it " : ""}${HARMS[harm.kind]}`);
    },
  },
  {
    name: "holds-a-secret",
    says: "A command whose own text holds a credential is never printed.",
    example: "`psql postgres://app:PASSWORD@db.example.com/app`",
    rejects: ({ candidate }) => holdsSecret(candidate.command ?? ""),
  },
  {
    name: "cannot-be-followed",
    says: "A command that could not be followed to its end might do anything.",
    example: `A script with a syntax error, or more than ${MOST_DEPTH} scripts deep.`,
    rejects({ candidate }) {
      const flaw = flawOf(candidate.effects, "unfollowed");
      return flaw ? showing(flaw, "Following stopped") : candidate.command?.includes("${{");
    },
  },
];

/** For a command that is printed without being chosen for a job: it does no harm, and the tree bears it out. */
export function canBeOffered(inventory: Inventory, effects: Effects): boolean {
  const isSafe = firstVeto({ candidate: { effects } }, SAFETY) === undefined;
  return isSafe && !flawOf(effects, "fails") && !runWithoutVenv(effects) && !missingFile(inventory, effects);
}

/** A maintainer's override is not held to these. */
export const FITNESS: readonly Veto<Offer>[] = [
  {
    name: "would-fail",
    says: "The files show that the command would fail in a fresh clone.",
    example: "`next lint` from Next.js 16 on, or `node build.js` where there is no build.js.",
    rejects({ candidate: { effects, script, folder }, missingFile, job, contest: { inventory, toolbox } }) {
      if (missingFile) return { text: `There is no ${missingFile}.` };
      const flaw = flawOf(effects, "fails") ?? runWithoutVenv(effects);
      if (flaw) return showing({ kind: "fails", words: flaw.words }, "It would fail at");
      if (job === "install" && effects.hookRuns.some(({ program }) => program?.job === "migrate"))
        return { text: "Its hook migrates a database, which is not running yet." };
      // A Procfile may start what only its host's build makes: target/release/server, or a program on the host's PATH.
      const [program] = script?.file.endsWith("Procfile") ? script.command.split(" ", 1) : [];
      if (program?.includes("/"))
        return !/\.bin\//.test(program) && !inventory.files.has(resolve(folder, program) ?? "");
      const run = effects.runs.find((one) => one.words[0] === program && !one.program);
      return run && !knownToolchains().some(({ id }) => id === program) && !isDeclared(inventory, toolbox, run);
    },
  },
  {
    name: "runs-no-tests",
    says: "A test command needs tests to run.",
    example:
      "`go test ./...` with no _test.go file, a `make test` that only sets a variable, or a `compose up` that hides their result.",
    rejects: ({ candidate: { script, effects }, job, hasTests, contest: { toolbox } }) =>
      !hasTests ||
      (job === "test" &&
        effects.runs.every(({ words }) => onlyManagesContainers(words)) &&
        (effects.runs.length > 0 || (script !== undefined && toolbox.runnerOf(script)?.hasOnlyShellTasks))),
  },
  {
    name: "does-another-job",
    says: "What a command runs counts for more than its name.",
    example: '`"test": "eslint ."` is no test, and `cmake -B build` generates no code.',
    rejects(offer) {
      const { candidate, job, runs } = offer;
      const { name, effects, source } = candidate;
      if (source === "default") return false;
      // A development server is the `start` only under that very name, as many front ends have it.
      if (job === "start" && runs.length === 0 && runsFor(candidate, "dev").length > 0)
        return isForeign(offer) || name?.usualFor.get(job) !== 0;
      if (runs.length > 0) return runs.every(({ program }) => program?.onlyPrepares);
      if (!name?.usualFor.has(job) || name.isAmbiguous) return name?.isAmbiguous;
      if (!isUnderstood(effects) || job === "lint" || job === "typecheck") return false;
      if (job === "test" || job === "e2e") return runsFor(candidate, job === "test" ? "e2e" : "test").length === 0;
      return MAKING.includes(job) ? mainJobsOf(candidate).join() === "install" : true;
    },
  },
  {
    name: "is-named-for-another-job",
    says: "A script that is named for one job does others only on its way.",
    example: "A `build` that checks types first is not the type check.",
    rejects({ candidate, job }) {
      const { name } = candidate;
      if (!name || name.usualFor.has(job)) return false;
      if (name.usualFor.has("test") && runsFor(candidate, "test").length > 0) return true;
      if (MAKING.includes(job))
        return name.isCheck || (job === "dev" && name.isQualified && name.suggests.has("build"));
      const isForMaking = MAKING.some((other) => name.usualFor.has(other));
      const isForOther = name.isCheck || (name.suggests.has("build") && !name.suggests.has(job));
      return !FIXING.includes(job) && (isForMaking || (isForOther && !CHECKS.includes(job)));
    },
  },
  {
    name: "does-it-in-passing",
    says: "A script whose name says nothing of the job must do that job and nothing else.",
    example: "`all`, which checks types and runs the tests, is not the type check.",
    rejects(offer) {
      const { candidate, job, runs, inCi } = offer;
      const { name, effects, source } = candidate;
      if (source === "default" || runs.length === 0 || name?.usualFor.has(job) || name?.suggests.has(job)) return false;
      // A gate of CI may lint or test beside other work.
      if (CHECKS.includes(job)) return otherJobsOf(offer).length > 0 && (!inCi || job === "typecheck");
      // `cargo run` starts a helper as well as the product, and "jasmine:prepare" builds only for its own tests.
      const mayBeForHelper = job === "start" || (MAKING.includes(job) && (name?.length ?? 0) > 1);
      return mayBeForHelper || runs.length < effects.runs.length;
    },
  },
  {
    name: "is-a-guess",
    says: "A command that is not seen to do the job needs a name that says so plainly, or a run in CI.",
    example: "`node scripts/api.js` in a script called `test:api`, which CI does not run.",
    rejects({ candidate: { name, effects, source }, job, runs, inCi }) {
      if (source === "default" || runs.length > 0 || name?.usualFor.has(job)) return false;
      // A check of layout or spelling stands in for a linter.
      if (job === "lint" && effects.runs.some(({ program }) => program?.isMinorLinter)) return !inCi;
      // A suite in shell, such as test/run.sh, calls no runner that could be known.
      if (source === "ci") return !(job === "test" && name?.meansAllTests && !isUnderstood(effects));
      const isNamedOnlyForIt = CHECKS.includes(job) && name?.suggests.size === 1;
      return !isNamedOnlyForIt || effects.runs.some(({ program }) => program) || (name.isQualified && !inCi);
    },
  },
  {
    name: "is-for-an-occasion",
    says: "A script that is named for a part, a platform or an occasion is not the everyday command.",
    example: "`build:docs`, `start:debug`, or a migration with `--env=test`.",
    rejects: (offer) =>
      (offer.job === "migrate" && !offer.isUsual && offer.runs.some(({ aim }) => aim === "test")) ||
      (occasionsOf(offer).length > 0 && !(CHECKS.includes(offer.job) && (offer.inCi || isNamedForJob(offer)))),
  },
  {
    name: "is-only-for-ci",
    says: "CI's steps show how to check and build, and not how to format or run the product.",
    example: "CI starts a server only for its browser tests.",
    rejects: ({ candidate, job }) =>
      candidate.source === "ci" && (FIXING.includes(job) || job === "dev" || job === "start"),
  },
  {
    name: "is-beside-the-product",
    says: "A command that works only on docs, examples or helper scripts is not the product's.",
    example: "`cd website && npm start`, or `shellcheck install.sh` in a Rust project.",
    rejects({ candidate: { folder, effects }, runs, isUsual, contest: { inventory, ecosystem } }) {
      const liesAside = (at: string): boolean =>
        inventory.files.folders.has(at) && isAside(inventory.placeOf({ folder: at }).zone);
      if (effects.runs.length > 0 && !liesAside(folder) && effects.runs.every((run) => liesAside(run.folder)))
        return true;
      const isForOtherLanguage = ({ program }: Run): boolean =>
        program?.language !== undefined && program.language !== ecosystem?.name;
      return !isUsual && runs.length > 0 && runs.every(isForOtherLanguage);
    },
  },
  {
    name: "is-another-ecosystems",
    says: "A package's commands are its own ecosystem's. The repository borrows only what another has written down.",
    example: "`npm run dev` serves a Laravel application, but `cargo test` of a helper does not test it.",
    rejects(offer) {
      const { candidate, job, contest } = offer;
      if (!isForeign(offer)) return false;
      if (!contest.isForRepository || unsupportedLanguage(contest.inventory) !== undefined) return true;
      // Prose, scripts and charts have nothing to install but the tools that check them.
      if (job === "install") return contest.ecosystem !== undefined && !contest.ecosystem.usuallySupports;
      // Serving a front end's built files, or watching its scripts, does not start the product around it.
      const startsOnlyPart =
        job === "start"
          ? !contest.folders.includes(candidate.folder)
          : job === "dev" && (candidate.name?.length ?? 0) > 1 && !offer.isUsual;
      return startsOnlyPart || (candidate.source === "default" && candidate.pkg !== undefined && !offer.inCi);
    },
  },
];
