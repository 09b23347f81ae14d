// One command at a workspace's root, from the commands that its members have for a job.

import { groupBy } from "../../base/collections.js";
import type { Job } from "../../base/terms.js";
import type { Inventory } from "../inventory.js";
import { packagesUsedBy, usersOf } from "../packages/edges.js";
import type { AnalysedPackage } from "../packages/package.js";
import type { Candidate } from "./candidate.js";
import { merge, noEffects } from "./effects.js";
import { runsFor } from "./score.js";
import { membersOf } from "./scripts.js";

const USERS_OF_A_LIBRARY = 3;
const MANY_MEMBERS = 8;

/** The script that most of them share, in all members; or else the command of the only or the leading member. */
export async function fromRoot(
  inventory: Inventory,
  root: AnalysedPackage,
  job: Job,
  ofMembers: readonly Candidate[],
): Promise<Candidate | undefined> {
  const place = { files: inventory.files, folder: root.path, facts: root.facts };
  // Servers would run one after the other, and the first never ends.
  const isServer = job === "dev" || job === "start";
  const scripted = ofMembers.filter(({ source }) => source === "script");
  const [[, sharing = []] = []] = [...groupBy(scripted, ({ script }) => script?.name)].sort(
    (a, b) => b[1].length - a[1].length,
  );
  const [first, second] = sharing;
  const inAll = !isServer && first?.script && second && (await root.reader.runInMembers?.(place, first.script));
  if (first && inAll) {
    const effects = noEffects();
    for (const one of sharing) merge(effects, one.effects);
    return { ...first, command: inAll, folder: root.path, script: undefined, effects };
  }

  const serves = (one: Candidate): boolean =>
    (job === "start" || (runsFor(one, job).length > 0 && !onlyRebuildsMember(one))) && !isToolOfLibrary(inventory, one);
  const preferred = scripted.length > 0 ? scripted : ofMembers;
  const offered = isServer ? ofMembers.filter(serves) : preferred;
  const one = offered.length === 1 ? offered[0] : isServer ? namesake(offered) : undefined;
  if (one && isSmallPart(inventory, one, job)) return undefined;
  const atRoot = one?.pkg && one.source === "default" && root.reader.runInMember?.(one.pkg.facts, one.command);
  return atRoot ? { ...one, command: atRoot, folder: root.path } : one;
}

/**
 * Among many members, one's formatter leaves most code as it is. And a program that uses no other member is a tool beside
 * the product, such as its scaffolder.
 */
export function isSmallPart(inventory: Inventory, { pkg }: Candidate, job: Job): boolean {
  const root = pkg?.facts.workspace;
  if (!pkg || root === undefined || root === pkg.path) return false;
  const isApart = job === "start" && packagesUsedBy(inventory, pkg).length === 0;
  const isPartial = isApart || job === "format" || job === "lint-fix";
  return isPartial && membersOf(inventory, root).filter(({ kind }) => kind === "main").length >= MANY_MEMBERS;
}

/** The only member with a "dev" script may just be a library that rebuilds itself, as with `tsc --watch`. */
export function onlyRebuildsMember(dev: Candidate): boolean {
  const runs = runsFor(dev, "dev");
  const isMember = (dev.pkg?.facts.workspace ?? dev.folder) !== dev.folder;
  return isMember && runs.length > 0 && runs.every(({ program }) => program?.flags);
}

/** A member that several others use is a library, even if it also has a small program of its own. */
function isToolOfLibrary(inventory: Inventory, { pkg, source }: Candidate): boolean {
  if (!pkg || source !== "default") return false;
  return usersOf(inventory, pkg).filter(({ kind }) => kind === "main").length >= USERS_OF_A_LIBRARY;
}

/** The product is the member whose name the others extend: "ferry" beside "ferry-server". */
function namesake(candidates: readonly Candidate[]): Candidate | undefined {
  const nameOf = ({ pkg }: Candidate): string => pkg?.facts.name ?? "";
  const [shortest, ...others] = candidates.toSorted((a, b) => nameOf(a).length - nameOf(b).length);
  const name = shortest && nameOf(shortest);
  return name && others.every((other) => nameOf(other).startsWith(name)) ? shortest : undefined;
}
