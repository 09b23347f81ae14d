// The command for each job, of one package and of the repository as a whole. rules.ts has the rules.

import { memoize, unique } from "../../base/collections.js";
import { depthOf, folderOf } from "../../base/paths.js";
import { COMMAND_JOBS, type Commands, JOBS, type Job } from "../../base/terms.js";
import { keyLines } from "../../formats/key-lines.js";
import { isAside } from "../../inventory/code/zones.js";
import { ciCallsOf } from "../../inventory/commands/ci-calls.js";
import { flawOf, runsFor } from "../../inventory/commands/effects.js";
import { effectsOfText } from "../../inventory/commands/follower.js";
import { picksPart } from "../../inventory/commands/partial-runs.js";
import { membersOf, packagesIn, workspaceRootOf } from "../../inventory/commands/scripts.js";
import { toolboxOf } from "../../inventory/commands/toolbox.js";
import { type Inventory, onDemand } from "../../inventory/inventory.js";
import { leadOf } from "../../inventory/packages/lead.js";
import type { AnalysedPackage } from "../../inventory/packages/package.js";
import { OVERRIDES_FILE } from "../../readers/overrides.js";
import { choose, type Decision, firstVeto } from "../decision.js";
import { type Candidate, commandFrom } from "./candidate.js";
import { candidatesIn, plainCiCalls } from "./candidates.js";
import { defaultsWithoutManifest, withFlagsOf } from "./defaults.js";
import { fromMembers, isApplication, MOST_SIDE_BY_SIDE } from "./members.js";
import { type Contest, isForeign, type Offer, offerOf } from "./offer.js";
import { COMMAND_RULES } from "./rules.js";
import { SAFETY } from "./vetoes.js";
import { votesOf } from "./votes.js";

export type Choices = ReadonlyMap<Job, Candidate>;

export function commandsFrom(from: string, choices: Choices): Commands {
  const commands: Commands = {};
  for (const job of COMMAND_JOBS) {
    const choice = choices.get(job);
    if (choice) commands[job] = commandFrom(from, choice);
  }
  return commands;
}

export async function packageChoices(inventory: Inventory, pkg: AnalysedPackage): Promise<Choices> {
  return choicesOf(await packageDecisions(inventory)(pkg));
}

export async function repositoryChoices(inventory: Inventory): Promise<Choices> {
  return choicesOf(await repositoryDecisions(inventory));
}

type Decisions = ReadonlyMap<Job, Decision<Offer>>;
type Scope = Pick<Contest, "ecosystem" | "folders" | "isForRepository">;

function choicesOf(decisions: Decisions): Choices {
  const choices = new Map<Job, Candidate>();
  for (const job of JOBS) {
    const chosen = decisions.get(job)?.value?.candidate;
    if (chosen) choices.set(job, chosen);
  }
  return choices;
}

const packageDecisions = onDemand((inventory) =>
  memoize((pkg: AnalysedPackage): Promise<Decisions> => {
    const scope = { ecosystem: pkg.ecosystem, folders: [pkg.path], isForRepository: false };
    return decideAll(inventory, scope, (job) => ofMembers(inventory, pkg, job));
  }),
);

export const repositoryDecisions: (inventory: Inventory) => Promise<Decisions> = onDemand(async (inventory) => {
  const lead = await leadOf(inventory);
  const leader = lead?.pkg && workspaceRootOf(inventory, lead.pkg);
  const main = leader && (await standsForRepository(inventory, leader)) ? leader : undefined;
  const scope = { ecosystem: lead?.ecosystem, folders: unique([".", main?.path ?? "."]), isForRepository: true };
  return decideAll(inventory, scope, async (job) => [
    ...(main ? await ofMembers(inventory, main, job) : []),
    ...(lead && !lead.pkg ? await defaultsWithoutManifest(inventory, lead.ecosystem, job) : []),
    ...(await runByCiElsewhere(inventory, job, scope.folders)),
    ...(await onlyScript(inventory, job, scope.folders)),
  ]);
});

/** `further` gives the candidates outside the scope's own folders. They cost more to find, and are seldom needed. */
async function decideAll(
  inventory: Inventory,
  scope: Scope,
  further: (job: Job) => Promise<Candidate[]>,
): Promise<Decisions> {
  const [toolbox, votes] = [await toolboxOf(inventory), await votesOf(inventory)];
  const found = await Promise.all(scope.folders.map((folder) => candidatesIn(inventory, folder)));
  const [firstMain] = packagesIn(inventory, ".").filter(({ kind }) => kind === "main");
  const isOverridden = scope.isForRepository || (scope.folders[0] === "." && firstMain?.ecosystem === scope.ecosystem);
  const decisions = new Map<Job, Decision<Offer>>();
  const inCi = (await Promise.all(scope.folders.map((folder) => plainCiCalls(inventory, folder)))).flat();
  let tested = inCi.flatMap((call) => runsFor(call, "test")).find((run) => !picksPart(run));
  const formatCheck = inCi.flatMap(({ effects }) => effects.runs).find(({ program }) => program?.checksFormat);

  async function decide(job: Job, candidates: Candidate[]): Promise<Decision<Offer>> {
    const override = isOverridden ? inventory.overrides.commands[job] : undefined;
    const rivals = [...(override ? [await overrideCandidate(inventory, job, override)] : []), ...candidates];
    const contest = { ...scope, inventory, toolbox, votes, rivals, isSwitchedOff: override === null };
    const offers: Offer[] = [];
    const model = (job === "format" && formatCheck) || tested;
    for (const one of rivals)
      offers.push(await offerOf(one.folder === model?.folder ? withFlagsOf(model, one) : one, job, contest));
    return choose(offers, COMMAND_RULES);
  }

  // The test comes first, as the other defaults take over its flags.
  for (const job of unique<Job>(["test", ...JOBS])) {
    const near = found.flatMap((byJob) => byJob.get(job) ?? []);
    const first = await decide(job, near);
    const isSettled =
      first.value &&
      (job === "install" ||
        job === "add" ||
        (first.value.isUsual && !isForeign(first.value) && !flawOf(first.value.candidate.effects, "only-changes")));
    const more = isSettled ? [] : await further(job);
    const decision = more.length > 0 ? await decide(job, unique([...near, ...more])) : first;
    decisions.set(job, decision);
    if (job === "test")
      tested =
        decision.value?.inCi || decision.value?.candidate.source === "default" ? decision.value.runs[0] : undefined;
  }
  // A job with no command takes that of another, if its program does both: `cargo run` is `start`, and `dev` too.
  for (const { value } of [...decisions.values()]) {
    const job = value?.runs.at(-1)?.program?.alsoDoes;
    const own = job && !(isOverridden && job in inventory.overrides.commands) && decisions.get(job);
    if (own && !own.value) decisions.set(job, { ...own, value });
  }
  return decisions;
}

async function overrideCandidate(inventory: Inventory, job: Job, command: string): Promise<Candidate> {
  const { files } = inventory;
  const effects = await effectsOfText(inventory, command, ".");
  const refusal = firstVeto({ candidate: { effects, command } }, SAFETY);
  const why = refusal?.text ?? refusal?.rule.says;
  if (why)
    files.diagnostics.add("override-refused", OVERRIDES_FILE, `"${job}" is not offered, as it may do harm. ${why}`);
  const lineOf = keyLines((await files.text(OVERRIDES_FILE)) ?? "");
  const line = (): number | undefined => lineOf("commands", job);
  return { command, folder: ".", source: "override", file: OVERRIDES_FILE, line, effects, onlyFor: job };
}

async function ofMembers(inventory: Inventory, root: AnalysedPackage, job: Job): Promise<Candidate[]> {
  const members = membersOf(inventory, root.path).filter(({ ecosystem }) => ecosystem === root.ecosystem);
  if (members.length === 0 || job === "install" || job === "add") return [];
  return fromMembers(inventory, root, job, await choicesAmong(inventory, members, job));
}

async function choicesAmong(
  inventory: Inventory,
  packages: readonly AnalysedPackage[],
  job: Job,
): Promise<Candidate[]> {
  const found: Candidate[] = [];
  for (const pkg of packages) {
    const offer = pkg.kind === "main" ? (await packageDecisions(inventory)(pkg)).get(job)?.value : undefined;
    if (offer?.job === job) found.push(offer.candidate);
  }
  return found;
}

/** False for one of many libraries in a packages/ folder that no workspace lists. */
async function standsForRepository(inventory: Inventory, pkg: AnalysedPackage): Promise<boolean> {
  const isAlike = ({ kind, ecosystem, path }: AnalysedPackage): boolean =>
    kind === "main" && ecosystem === pkg.ecosystem && folderOf(path) === folderOf(pkg.path);
  if (pkg.path === "." || inventory.analysed.filter(isAlike).length <= MOST_SIDE_BY_SIDE) return true;
  const choices = await packageChoices(inventory, pkg);
  return choices.has("dev") || choices.has("start");
}

async function runByCiElsewhere(inventory: Inventory, job: Job, known: readonly string[]): Promise<Candidate[]> {
  const votes = await votesOf(inventory);
  const found: Candidate[] = [];
  for (const folder of job === "install" ? [] : await foldersOfCi(inventory)) {
    const there = known.includes(folder) ? [] : ((await candidatesIn(inventory, folder)).get(job) ?? []);
    found.push(...there.filter((candidate) => votes.callFor(candidate, job)));
  }
  return found;
}

const foldersOfCi = onDemand(async (inventory) => {
  const reached = (await ciCallsOf(inventory)).flatMap((call) => [call, ...call.effects.scripts]);
  const folders = unique(reached.map(({ folder }) => folder));
  return folders.filter(
    (folder) => inventory.files.folders.has(folder) && !isAside(inventory.placeOf({ folder }).zone),
  );
});

/** The script of the job's usual name, where one of a few packages has it: the front end's "build" beside a server. */
async function onlyScript(inventory: Inventory, job: Job, known: readonly string[]): Promise<Candidate[]> {
  const near = inventory.analysed.filter(({ path, kind }) => kind === "main" && depthOf(path) <= 2);
  if (unique(near.map(({ path }) => path)).length > MOST_SIDE_BY_SIDE) return [];
  const others = near.filter(({ path }) => !known.includes(path));
  const [first, second] = (await choicesAmong(inventory, others, job))
    .filter(
      (one) =>
        one.name?.usualFor.has(job) && (!(job === "dev" || job === "start") || isApplication(inventory, one, job)),
    )
    .sort((a, b) => depthOf(a.folder) - depthOf(b.folder));
  return !first || (second && depthOf(first.folder) === depthOf(second.folder)) ? [] : [first];
}
