// The best candidate for each job in one package.
import { memoize, unique } from "../../base/collections.js";
import { shellPath } from "../../base/quoting.js";
import { COMMAND_JOBS, type Commands, JOBS, type Job } from "../../base/terms.js";
import { type Inventory, onDemand } from "../inventory.js";
import type { AnalysedPackage } from "../packages/package.js";
import type { Candidate } from "./candidate.js";
import { keptFlags } from "./kept-flags.js";
import { fromRoot } from "./members.js";
import { isForeign, type Offer, offersIn } from "./offers.js";
import { runsFor } from "./score.js";
import { membersOf } from "./scripts.js";

const SEVERAL_MEMBERS = 3;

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
    const offers = await offersIn(inventory, pkg.path);
    const members = membersOf(inventory, pkg.path).filter(({ ecosystem }) => ecosystem === pkg.ecosystem);
    const choices: Choices = new Map();
    for (const job of JOBS) {
      const own = offers.get(job)?.find(({ candidate }) => !isForeign(candidate, job, pkg.ecosystem))?.candidate;
      // A workspace's root with no script for a job runs those of its members.
      const asksMembers =
        members.length > 0 && job !== "add" && job !== "install" && mayMissMembers(own, offers.get(job));
      const ofMembers = asksMembers
        ? await fromRoot(inventory, pkg, job, await choicesAmong(inventory, members, job))
        : undefined;
      const runsInAll = ofMembers?.source === "script" && ofMembers.folder === pkg.path;
      const chosen = runsInAll ? ofMembers : (own ?? ofMembers);
      if (chosen) choices.set(job, chosen);
    }
    return withFlagsOfTest(choices);
  }),
);

/** Whether the root's own best candidate, if it has one, may leave members out. */
function mayMissMembers(own: Candidate | undefined, offers: readonly Offer[] = []): boolean {
  if (!own || own.source === "default" || own.effects.onlyForChanges) return true;
  return own.source === "ci" && goesMemberByMember(offers);
}

/** CI has a step such as `npm test --workspace=parser` for each of several members, and the best step is one. */
function goesMemberByMember(offers: readonly Offer[]): boolean {
  const memberOf = ({ candidate: { folder, effects } }: Offer): string | undefined => {
    const [only, other] = unique([...effects.scripts].map((script) => script.folder));
    return only === folder || other !== undefined ? undefined : only;
  };
  const members = offers.map(memberOf);
  return members[0] !== undefined && unique(members.filter(Boolean)).length >= SEVERAL_MEMBERS;
}

/** What the main ones among these packages have for a job. */
export async function choicesAmong(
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
