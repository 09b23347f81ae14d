// The best candidate for each job: in one package, and for the repository as a whole.

import { memoize, unique } from "../../base/collections.js";
import { depthOf } from "../../base/paths.js";
import { shellPath } from "../../base/quoting.js";
import type { Commands, Job } from "../../base/terms.js";
import type { Ecosystem } from "../../readers/ecosystems/ecosystem.js";
import { type Inventory, onDemand } from "../inventory.js";
import { leadOf, unsupportedLanguage } from "../lead.js";
import type { AnalysedPackage } from "../package.js";
import type { Candidate } from "./candidate.js";
import { candidatesIn } from "./candidates.js";
import { ciCallsOf } from "./ci-calls.js";
import { keptFlags } from "./kept-flags.js";
import { fromRoot } from "./members.js";
import { LEAST_SCORE, runsFor, scoreOf } from "./score.js";
import { membersOf, packagesIn } from "./scripts.js";
import { type Votes, votesOf } from "./votes.js";

export const COMMAND_JOBS = ["install", "add", "dev", "build", "test", "lint", "format", "typecheck", "start"] as const;
const JOBS: readonly Job[] = [...COMMAND_JOBS, "e2e", "lint-fix", "migrate", "generate"];

/** Among more packages than this, with no root above them, none stands for the repository. */
export const MOST_SIDE_BY_SIDE = 4;

export type Choices = Map<Job, Candidate>;

/** A command as it is run from `from`, which is its own folder or the scanned one. */
export function commandFrom(from: string, { command, folder }: Pick<Candidate, "command" | "folder">): string {
  return folder === from ? command : `cd ${shellPath(folder)} && ${command}`;
}

export function commandsFrom(from: string, choices: Choices): Commands {
  const commands: Commands = {};
  for (const job of COMMAND_JOBS) {
    const choice = choices.get(job);
    if (choice) commands[job] = commandFrom(from, choice);
  }
  return commands;
}

/** Await each call before the next. */
export function packageChoices(inventory: Inventory, pkg: AnalysedPackage): Promise<Choices> {
  return packageChooser(inventory)(pkg);
}

const packageChooser = onDemand((inventory) =>
  memoize(async (pkg: AnalysedPackage): Promise<Choices> => {
    const candidates = (await candidatesIn(inventory, pkg.path)).filter((candidate) => (candidate.pkg ?? pkg) === pkg);
    const votes = await votesOf(inventory);
    const choices: Choices = new Map();
    for (const job of JOBS) {
      const own = best(
        candidates.filter((one) => !isForeign(one, job, pkg.ecosystem)),
        job,
        votes,
      );
      const ofMembers = own && own.source !== "default" ? undefined : await inMembers(inventory, pkg, job);
      const chosen = ofMembers?.source === "script" && ofMembers.folder === pkg.path ? ofMembers : (own ?? ofMembers);
      if (chosen) choices.set(job, chosen);
    }
    return withFlagsOfTest(choices);
  }),
);

/**
 * The top folder's commands come first, and of those the main ecosystem's. Where it has none for a job, the leading
 * package's will do, or else those of other ecosystems, as `npm run dev` does in a Laravel application.
 */
export const repositoryChoices: (inventory: Inventory) => Promise<Choices> = onDemand(async (inventory) => {
  const lead = await leadOf(inventory);
  const votes = await votesOf(inventory);
  const leader =
    lead?.pkg &&
    (packagesIn(inventory, lead.pkg.facts.workspace ?? "").find(({ ecosystem }) => ecosystem === lead.ecosystem) ??
      lead.pkg);
  const atTop = await candidatesIn(inventory, ".");
  const inCi: Candidate[] = [];
  for (const folder of await foldersOfCi(inventory)) inCi.push(...(await candidatesIn(inventory, folder)));
  const own = leader && (await packageChoices(inventory, leader));
  // Defaults would be borrowed from a package that only helps, such as a linter's.
  const isOffered = ({ source, pkg }: Candidate): boolean => source !== "default" || !pkg || pkg === leader;

  const isUnsupported = unsupportedLanguage(inventory) !== undefined;
  // Scripts and charts have nothing to install but the tools that check them.
  const installsTools = ({ defaultFor }: Candidate): boolean =>
    defaultFor === "install" && lead?.ecosystem.usuallySupports !== undefined;

  const choices: Choices = new Map();
  for (const job of JOBS) {
    const isNative = (candidate: Candidate): boolean => !isForeign(candidate, job, lead?.ecosystem);
    const isRunByCi = (candidate: Candidate): boolean =>
      votes.callFor(candidate, job) !== undefined && job !== "install";
    const borrowed = [...atTop.filter((one) => isOffered(one) || installsTools(one)), ...inCi.filter(isRunByCi)];
    const chosen =
      (own?.get(job)?.folder === "." ? own.get(job) : undefined) ??
      best(
        atTop.filter((one) => isOffered(one) && isNative(one) && one.source !== "default"),
        job,
        votes,
      ) ??
      (job === "build" && own?.get(job)?.source === "default" ? await onlyScript(inventory, job) : undefined) ??
      own?.get(job) ??
      best(
        inCi.filter((one) => isNative(one) && isRunByCi(one)),
        job,
        votes,
      ) ??
      (isUnsupported ? undefined : (best(borrowed, job, votes) ?? (await onlyScript(inventory, job))));
    if (chosen) choices.set(job, chosen);
  }
  return choices;
});

/** The folders below the top in which CI runs a step or a script, the nearest first. */
async function foldersOfCi(inventory: Inventory): Promise<string[]> {
  const reached = (await ciCallsOf(inventory)).flatMap((call) => [call, ...call.effects.scripts]);
  const folders = unique(reached.map(({ folder }) => folder)).filter((folder) => folder !== ".");
  return folders.sort((a, b) => depthOf(a) - depthOf(b));
}

function best(candidates: readonly Candidate[], job: Job, votes: Votes): Candidate | undefined {
  let chosen: Candidate | undefined;
  let highest = LEAST_SCORE;
  for (const candidate of candidates) {
    const score = scoreOf(candidate, job, votes) ?? 0;
    if (score > highest) [chosen, highest] = [candidate, score];
  }
  return chosen;
}

/** Whether it does the job only for another ecosystem, as `make lint-js` does in a Go project. */
function isForeign(candidate: Candidate, job: Job, ecosystem: Ecosystem | undefined): boolean {
  if (candidate.pkg) return candidate.pkg.ecosystem !== ecosystem;
  const runs = runsFor(candidate, job);
  return runs.length > 0 && runs.every((run) => run.ecosystem && run.ecosystem.registry !== ecosystem?.registry);
}

/** A workspace's root with no command for a job runs that of its members. */
async function inMembers(inventory: Inventory, root: AnalysedPackage, job: Job): Promise<Candidate | undefined> {
  if (job === "add" || job === "install") return undefined;
  const members = membersOf(inventory, root.path).filter(({ ecosystem }) => ecosystem === root.ecosystem);
  return fromRoot(inventory, root, job, await choicesAmong(inventory, members, job));
}

async function choicesAmong(
  inventory: Inventory,
  packages: readonly AnalysedPackage[],
  job: Job,
): Promise<Candidate[]> {
  const found: Candidate[] = [];
  for (const pkg of packages) {
    const choice = pkg.kind === "main" && (await packageChoices(inventory, pkg)).get(job);
    if (choice) found.push(choice);
  }
  return found;
}

/** The script of the job's usual name, where one of a few packages has it: the front end's "build" beside a server. */
async function onlyScript(inventory: Inventory, job: Job): Promise<Candidate | undefined> {
  const near = inventory.analysed.filter(({ path, kind }) => kind === "main" && depthOf(path) <= 2);
  if (near.length > MOST_SIDE_BY_SIDE) return undefined;
  const named = (await choicesAmong(inventory, near, job)).filter(({ name }) => name?.usualFor.has(job));
  const [first, second] = named.sort((a, b) => depthOf(a.folder) - depthOf(b.folder));
  return first && second && depthOf(first.folder) === depthOf(second.folder) ? undefined : first;
}

/** What CI's tests need to build at all, such as a Cargo feature, the defaults of the same tool need too. */
function withFlagsOfTest(choices: Choices): Choices {
  const test = choices.get("test");
  const [tested] = test?.source === "ci" ? runsFor(test, "test") : [];
  for (const [job, choice] of tested ? choices : []) {
    const [run] = choice.source === "default" ? choice.effects.runs : [];
    const flags = run?.program && run.words[0] === tested?.words[0] ? keptFlags(run.program, tested?.words ?? []) : [];
    if (flags.length > 0) choices.set(job, { ...choice, command: [choice.command, ...flags].join(" ") });
  }
  return choices;
}
