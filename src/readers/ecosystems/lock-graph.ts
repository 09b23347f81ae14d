// The edges of a lock file, and the ways along them from the direct dependencies.
import { groupBy, memoize, unique } from "../../base/collections.js";
import type { LockedDependency } from "./facts.js";

/** No real way is longer. Without a limit, the ways along one chain would fill memory. */
const LONGEST_WAY = 100;

/** No real lock file has more entries with one id. Without a limit, repeated entries would multiply their edges. */
const MOST_COPIES = 100;

type Parents = Map<LockedDependency, LockedDependency | undefined>;

export interface LockGraph {
  /** Undefined if the lock file does not tell. */
  needsOf(entry: LockedDependency): LockedDependency[] | undefined;
  /** The entries on a shortest way to it, from a direct one down to its parent. Empty if there is none. */
  wayTo(entry: LockedDependency): LockedDependency[];
  isOnlyForDevelopment(entry: LockedDependency): boolean;
}

/** `shipped` are the entries of the direct dependencies that the product needs or offers, and `direct` those of all. */
export function lockGraphOf(
  entries: readonly LockedDependency[],
  shipped: readonly LockedDependency[],
  direct: readonly LockedDependency[],
): LockGraph {
  const byId = groupBy(entries, ({ name, id = name }) => id);
  const needsOf = memoize(
    (entry: LockedDependency) =>
      entry.needs && unique(entry.needs).flatMap((id) => byId.get(id)?.slice(0, MOST_COPIES) ?? []),
  );
  /** Each entry that the roots lead to, with its parent. Of equally short ways, that from the earliest root is taken. */
  const searchFrom = (roots: readonly LockedDependency[]): Parents => {
    const parents: Parents = new Map(roots.map((root) => [root, undefined]));
    // A Map is iterated up to its last entry, even one added on the way, so this searches breadth first.
    for (const [entry] of parents) {
      for (const needed of needsOf(entry) ?? []) if (!parents.has(needed)) parents.set(needed, entry);
    }
    return parents;
  };

  const fromDirect = searchFrom([...shipped, ...direct]);
  // A lock file also holds the direct dependencies of members that are not listed, such as a docs site.
  const neededByOthers = new Set(entries.flatMap((entry) => needsOf(entry) ?? []));
  const unlisted = entries.filter((entry) => !fromDirect.has(entry) && !neededByOthers.has(entry));
  const parents: Parents = new Map([...searchFrom(unlisted), ...fromDirect]);
  const mayBeShipped = searchFrom([...shipped, ...unlisted]);
  // An entry with no edges may need any other.
  const isComplete = [...mayBeShipped.keys()].every(({ needs }) => needs);
  return {
    needsOf,
    wayTo(entry) {
      const way: LockedDependency[] = [];
      for (let parent = parents.get(entry); parent; parent = parents.get(parent)) {
        if (way.push(parent) > LONGEST_WAY) return [];
      }
      return way.reverse();
    },
    isOnlyForDevelopment: (entry) => isComplete && fromDirect.has(entry) && !mayBeShipped.has(entry),
  };
}
