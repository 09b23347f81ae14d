// For each job, the candidates of one folder that are good enough for it, the best first.
import { append, memoize, unique } from "../../base/collections.js";
import { JOBS, type Job } from "../../base/terms.js";
import type { Ecosystem } from "../../readers/ecosystems/ecosystem.js";
import { isAside } from "../code/zones.js";
import { type Inventory, onDemand } from "../inventory.js";
import type { Candidate } from "./candidate.js";
import { candidatesIn } from "./candidates.js";
import { LEAST_SCORE, runsFor, scoreOf } from "./score.js";
import { votesOf } from "./votes.js";

export interface Offer {
  candidate: Candidate;
  score: number;
}

export type Offers = ReadonlyMap<Job, readonly Offer[]>;

/** Await each call before the next. */
export function offersIn(inventory: Inventory, folder: string): Promise<Offers> {
  return offerFinder(inventory)(folder);
}

const offerFinder = onDemand((inventory) =>
  memoize(async (folder: string): Promise<Offers> => {
    const candidates = await candidatesIn(inventory, folder);
    const votes = await votesOf(inventory);
    const offers = new Map<Job, Offer[]>();
    for (const candidate of candidates) {
      for (const job of possibleJobs(candidate)) {
        if (isForSideScripts(inventory, candidate, job) || (job === "start" && startsOnlyAside(inventory, candidate)))
          continue;
        const score = scoreOf(candidate, job, votes) ?? 0;
        if (score > LEAST_SCORE) append(offers, job, { candidate, score });
      }
    }
    for (const ofJob of offers.values()) ofJob.sort(bestFirst);
    return offers;
  }),
);

/** `shellcheck install.sh` does not lint a Rust project. */
function isForSideScripts({ product, analysed }: Inventory, candidate: Candidate, job: Job): boolean {
  const [language, ...others] = unique(runsFor(candidate, job).map(({ program }) => program?.language));
  if (language === undefined || others.length > 0 || candidate.name?.usualFor.has(job)) return false;
  if (product) return product.name !== language;
  return analysed.some(({ kind, ecosystem }) => kind === "main" && ecosystem.name !== language);
}

/** `cd website && npm start` starts a library's docs. */
function startsOnlyAside(inventory: Inventory, { folder: own, effects: { runs } }: Candidate): boolean {
  const liesAside = (folder: string): boolean =>
    inventory.files.folders.has(folder) && isAside(inventory.placeOf({ folder }).zone);
  return runs.size > 0 && !liesAside(own) && [...runs].every(({ folder }) => liesAside(folder));
}

export function bestFirst(a: Offer, b: Offer): number {
  return b.score - a.score;
}

/** The jobs that its name or its programs point to. */
function possibleJobs({ defaultFor, name, effects }: Candidate): Iterable<Job> {
  if (defaultFor) return [defaultFor];
  const jobs = new Set(name && [...name.suggests, ...name.usualFor.keys()]);
  for (const { program } of effects.runs) {
    const job = JOBS.find((one) => one === program?.job);
    if (job) jobs.add(job);
    if (job === "lint-fix" || program?.isMinorLinter) jobs.add("lint");
  }
  return jobs;
}

/** Whether it does the job only for another ecosystem, as `make lint-js` does in a Go project. */
export function isForeign(candidate: Candidate, job: Job, ecosystem: Ecosystem | undefined): boolean {
  if (candidate.pkg) return candidate.pkg.ecosystem !== ecosystem;
  const ecosystems = ecosystemsOf(candidate, job);
  return ecosystems.length > 0 && ecosystems.every((one) => one && one.registry !== ecosystem?.registry);
}

/** Those of the programs by which it does a job. Where these are not known, those of the scripts that it is or calls. */
export function ecosystemsOf(candidate: Candidate, job: Job): (Ecosystem | undefined)[] {
  const runs = runsFor(candidate, job);
  if (runs.length > 0) return runs.map(({ ecosystem }) => ecosystem);
  return (candidate.pkg ? [candidate] : [...candidate.effects.scripts]).map(({ pkg }) => pkg?.ecosystem);
}
