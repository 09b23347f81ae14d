// The edges of a lock file, and the ways along them from a package's direct dependencies.
import { groupBy } from "../../base/collections.js";
import type { LockedDependency } from "./facts.js";

export class LockGraph {
  readonly #byId: Map<string, LockedDependency[]>;

  constructor(entries: readonly LockedDependency[]) {
    this.#byId = groupBy(entries, ({ name, id = name }) => id);
  }

  /** Undefined if the lock file does not tell. */
  needsOf(entry: LockedDependency): LockedDependency[] | undefined {
    return entry.needs?.flatMap((id) => this.#byId.get(id) ?? []);
  }

  /** The entries that no other one needs. */
  tops(): LockedDependency[] {
    const entries = [...this.#byId.values()].flat();
    const needed = new Set(entries.flatMap((entry) => this.needsOf(entry) ?? []));
    return entries.filter((entry) => !needed.has(entry));
  }

  /**
   * For each entry that the roots lead to, its parent on a shortest way; for a root, undefined. Of equally short ways,
   * that from the earliest root is taken.
   */
  parentsFrom(roots: readonly LockedDependency[]): Map<LockedDependency, LockedDependency | undefined> {
    const parents = new Map<LockedDependency, LockedDependency | undefined>(roots.map((root) => [root, undefined]));
    // A Map is iterated up to its last entry, even one added on the way, so this searches breadth first.
    for (const [entry] of parents) {
      for (const needed of this.needsOf(entry) ?? []) if (!parents.has(needed)) parents.set(needed, entry);
    }
    return parents;
  }
}

/** The ancestors of an entry, from its root down to its parent. */
export function wayTo<T>(entry: T, parents: ReadonlyMap<T, T | undefined>): T[] {
  const way: T[] = [];
  for (let parent = parents.get(entry); parent !== undefined; parent = parents.get(parent)) way.push(parent);
  return way.reverse();
}
