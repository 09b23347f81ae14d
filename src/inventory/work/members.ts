// One command at a workspace's root, from the commands that its members have for a job.

import { groupBy } from "../../base/collections.js";
import type { Job } from "../../base/terms.js";
import type { Inventory } from "../inventory.js";
import type { AnalysedPackage } from "../package.js";
import type { Candidate } from "./candidate.js";
import { merge, noEffects } from "./effects.js";
import { runsFor } from "./score.js";

/** The script that most of them share, in all members; or else the command of the only or the leading member. */
export async function fromRoot(
  { files }: Inventory,
  root: AnalysedPackage,
  job: Job,
  ofMembers: readonly Candidate[],
): Promise<Candidate | undefined> {
  const place = { files, folder: root.path, facts: root.facts };
  // Servers would run one after the other, and the first never ends.
  const isServer = job === "dev" || job === "start";
  const scripted = ofMembers.filter(({ source }) => source === "script");
  const [[name, sharing = []] = []] = [...groupBy(scripted, ({ script }) => script?.name)].sort(
    (a, b) => b[1].length - a[1].length,
  );
  const [first, second] = sharing;
  const inAll = !isServer && name && second && (await root.reader.runInMembers?.(place, name));
  if (first && inAll) {
    const effects = noEffects();
    for (const one of sharing) merge(effects, one.effects);
    return { ...first, command: inAll, folder: root.path, script: undefined, effects };
  }

  const servers = ofMembers.filter(
    (one) => job === "start" || (runsFor(one, job).length > 0 && !onlyRebuildsMember(one)),
  );
  const offered = isServer ? servers : scripted.length > 0 ? scripted : ofMembers;
  const one = offered.length === 1 ? offered[0] : isServer ? namesake(offered) : undefined;
  const atRoot = one?.pkg && one.source === "default" && root.reader.runInMember?.(one.pkg.facts, one.command);
  return atRoot ? { ...one, command: atRoot, folder: root.path } : one;
}

/** The only member with a "dev" script may just be a library that rebuilds itself, as with `tsc --watch`. */
export function onlyRebuildsMember(dev: Candidate): boolean {
  const runs = runsFor(dev, "dev");
  const isMember = (dev.pkg?.facts.workspace ?? dev.folder) !== dev.folder;
  return isMember && runs.length > 0 && runs.every(({ program }) => program?.flags);
}

/** The product is the member whose name the others extend: "ferry" beside "ferry-server". */
function namesake(candidates: readonly Candidate[]): Candidate | undefined {
  const nameOf = ({ pkg }: Candidate): string => pkg?.facts.name ?? "";
  const [shortest, ...others] = candidates.toSorted((a, b) => nameOf(a).length - nameOf(b).length);
  const name = shortest && nameOf(shortest);
  return name && others.every((other) => nameOf(other).startsWith(name)) ? shortest : undefined;
}
