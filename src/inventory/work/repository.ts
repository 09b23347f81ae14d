// The best candidate for each job in the repository as a whole.
import { unique } from "../../base/collections.js";
import { depthOf, folderOf } from "../../base/paths.js";
import { JOBS, type Job } from "../../base/terms.js";
import { type Inventory, onDemand } from "../inventory.js";
import { type Lead, leadOf, unsupportedLanguage } from "../packages/lead.js";
import type { AnalysedPackage } from "../packages/package.js";
import type { Candidate } from "./candidate.js";
import { type Choices, choicesAmong, packageChoices } from "./choose.js";
import { ciCallsOf } from "./ci-calls.js";
import { isSmallPart, onlyRebuildsMember } from "./members.js";
import { bestFirst, isForeign, type Offer, offersIn } from "./offers.js";
import { packagesIn } from "./scripts.js";
import { votesOf } from "./votes.js";

/** Among more packages than this, with no root above them, none stands for the repository. */
export const MOST_SIDE_BY_SIDE = 4;

export const repositoryChoices: (inventory: Inventory) => Promise<Choices> = onDemand(async (inventory) => {
  const lead = await leadOf(inventory);
  const choices: Choices = new Map();
  for (const job of JOBS) {
    const chosen = await chooseFor(inventory, lead, job);
    if (chosen) choices.set(job, chosen);
  }
  return choices;
});

/** The main ecosystem's commands come first, from the top folder down. Then those of others will do. */
async function chooseFor(inventory: Inventory, lead: Lead | undefined, job: Job): Promise<Candidate | undefined> {
  const leader = lead?.pkg && workspaceRootOf(inventory, lead.pkg);
  const ofLeader = leader && (await packageChoices(inventory, leader));
  const isApplication = ofLeader?.has("dev") || ofLeader?.has("start");
  const own = leader && (isApplication || !isOneOfMany(inventory, leader)) ? ofLeader?.get(job) : undefined;
  if (own?.folder === ".") return own;

  const isNative = ({ candidate }: Offer): boolean => !isForeign(candidate, job, lead?.ecosystem);
  const atTop = (await offersIn(inventory, ".")).get(job) ?? [];
  const written = atTop.find((offer) => offer.candidate.source !== "default" && isNative(offer));
  if (written) return written.candidate;
  // A front end's build is wanted more often than the default one of the server beside it.
  if (own) return (job === "build" && own.source === "default" && (await onlyScript(inventory, job))) || own;

  const inCi = await runByCiBelowTop(inventory, job);
  const native = inCi.find(isNative);
  if (native || unsupportedLanguage(inventory) !== undefined) return native?.candidate;

  // As `npm run dev` does in a Laravel application. The defaults of a package that only helps are not borrowed,
  // except that prose, scripts and charts have nothing to install but the tools that check them.
  const installsTools = job === "install" && (!lead || lead.ecosystem.usuallySupports !== undefined);
  const borrowed = atTop.filter(({ candidate }) => candidate.source !== "default" || !candidate.pkg || installsTools);
  const best = [...borrowed, ...inCi].sort(bestFirst)[0]?.candidate ?? (await onlyScript(inventory, job));
  // Serving a front end's built files does not start the product around it.
  const startsOnlyPart =
    job === "start" && best?.folder !== "." && leader?.path === "." && best?.pkg?.ecosystem !== leader.ecosystem;
  return startsOnlyPart ? undefined : best;
}

/** As in a packages/ folder of libraries that no workspace lists. */
function isOneOfMany({ analysed }: Inventory, { path, ecosystem }: AnalysedPackage): boolean {
  if (path === ".") return false;
  const alike = analysed.filter(
    (pkg) => pkg.kind === "main" && pkg.ecosystem === ecosystem && folderOf(pkg.path) === folderOf(path),
  );
  return alike.length > MOST_SIDE_BY_SIDE;
}

/** The package itself, if it is in no workspace. */
export function workspaceRootOf(inventory: Inventory, pkg: AnalysedPackage): AnalysedPackage {
  const atRoot = packagesIn(inventory, pkg.facts.workspace ?? pkg.path);
  return atRoot.find(({ ecosystem }) => ecosystem === pkg.ecosystem) ?? pkg;
}

/** The best first, and of equals the one nearest the top. */
async function runByCiBelowTop(inventory: Inventory, job: Job): Promise<Offer[]> {
  if (job === "install") return [];
  const votes = await votesOf(inventory);
  const offers: Offer[] = [];
  for (const folder of await foldersOfCi(inventory))
    offers.push(...((await offersIn(inventory, folder)).get(job) ?? []));
  return offers.filter(({ candidate }) => votes.callFor(candidate, job)).sort(bestFirst);
}

const foldersOfCi = onDemand(async (inventory) => {
  const reached = (await ciCallsOf(inventory)).flatMap((call) => [call, ...call.effects.scripts]);
  const folders = unique(reached.map(({ folder }) => folder)).filter((folder) => folder !== ".");
  return folders.sort((a, b) => depthOf(a) - depthOf(b));
});

/** The script of the job's usual name, where one of a few packages has it: the front end's "build" beside a server. */
async function onlyScript(inventory: Inventory, job: Job): Promise<Candidate | undefined> {
  const near = inventory.analysed.filter(({ path, kind }) => kind === "main" && depthOf(path) <= 2);
  if (unique(near.map(({ path }) => path)).length > MOST_SIDE_BY_SIDE) return undefined;
  const named = (await choicesAmong(inventory, near, job)).filter(
    (one) =>
      one.name?.usualFor.has(job) && !isSmallPart(inventory, one, job) && !(job === "dev" && onlyRebuildsMember(one)),
  );
  const [first, second] = named.sort((a, b) => depthOf(a.folder) - depthOf(b.folder));
  return first && second && depthOf(first.folder) === depthOf(second.folder) ? undefined : first;
}
