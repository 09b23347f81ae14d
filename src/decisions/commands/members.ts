// One command at a workspace's root, from the commands that its members have for a job.

import { groupBy } from "../../base/collections.js";
import type { Job } from "../../base/terms.js";
import { runsFor } from "../../inventory/commands/effects.js";
import { effectsOfText } from "../../inventory/commands/follower.js";
import { membersOf, workplaceOf } from "../../inventory/commands/scripts.js";
import type { Inventory } from "../../inventory/inventory.js";
import { packagesUsedBy, usersOf } from "../../inventory/packages/edges.js";
import type { AnalysedPackage } from "../../inventory/packages/package.js";
import type { Candidate } from "./candidate.js";

/** Among more packages than this, no single one stands for the repository. */
export const MOST_SIDE_BY_SIDE = 4;

/** The script that most of them share, in all members; or else the command of the only member that has one. */
export async function fromMembers(
  inventory: Inventory,
  root: AnalysedPackage,
  job: Job,
  ofMembers: readonly Candidate[],
): Promise<Candidate[]> {
  if (job === "dev" || job === "start") return asFromRoot(root, applicationAmong(inventory, job, ofMembers));
  const scripted = ofMembers.filter(({ source }) => source === "script");
  const [[first, second] = []] = [...groupBy(scripted, ({ script }) => script?.name).values()].sort(
    (a, b) => b.length - a.length,
  );
  const command =
    first?.script && second && (await root.reader.runInMembers?.(workplaceOf(inventory, root), first.script));
  if (first && command) {
    // It also reaches the members whose own script was refused.
    const effects = await effectsOfText(inventory, command, root.path);
    return [{ ...first, command, folder: root.path, script: undefined, effects, isInAllMembers: true }];
  }
  const [only, another] = scripted.length > 0 ? scripted : ofMembers;
  // One member's formatter leaves the other members' code as it is, and one linter among many members checks little.
  const mains = membersOf(inventory, root.path).filter(({ kind }) => kind === "main").length;
  const isPartial = job === "lint" ? mains > MOST_SIDE_BY_SIDE : (job === "format" || job === "lint-fix") && mains > 1;
  return another || isPartial ? [] : asFromRoot(root, only);
}

function asFromRoot(root: AnalysedPackage, one: Candidate | undefined): Candidate[] {
  const command = one?.pkg && one.source === "default" && root.reader.runInMember?.(one.pkg.facts, one.command);
  return command ? [{ ...one, command, folder: root.path }] : one ? [one] : [];
}

/** Servers would run one after the other, and the first never ends, so one member has to stand for all. */
function applicationAmong(inventory: Inventory, job: Job, candidates: readonly Candidate[]): Candidate | undefined {
  const nameOf = ({ pkg }: Candidate): string => pkg?.facts.name ?? "";
  const [shortest, ...others] = candidates
    .filter((one) => isApplication(inventory, one, job) && (job === "start" || runsFor(one, job).length > 0))
    .sort((a, b) => nameOf(a).length - nameOf(b).length);
  // The product is the member whose name the others extend: "ferry" beside "ferry-server".
  return shortest && others.every((other) => nameOf(other).startsWith(nameOf(shortest) || "\0")) ? shortest : undefined;
}

/** False for a member's small program of its own, and for a library that only rebuilds itself, as with `tsc --watch`. */
export function isApplication(inventory: Inventory, candidate: Candidate, job: Job): boolean {
  const { pkg, source } = candidate;
  const root = pkg?.facts.workspace;
  if (!pkg || root === undefined || root === pkg.path) return true;
  const runs = runsFor(candidate, job);
  if (job === "dev") return runs.length === 0 || runs.some(({ program }) => !program?.flags);
  const isUsed = (one: AnalysedPackage): boolean => usersOf(inventory, one).some(({ kind }) => kind === "main");
  const isApart = packagesUsedBy(inventory, pkg).length === 0 && membersOf(inventory, root).some(isUsed);
  return !isApart && !(source === "default" && isUsed(pkg));
}
