import type { Change } from "./report.js";

interface Matched<T> {
  added: T[];
  removed: T[];
  kept: Change<T>[];
}

/** Pairs the items that have the same key. */
export function match<T>(base: readonly T[], head: readonly T[], keyOf: (item: T) => string): Matched<T> {
  const unmatched = new Map(base.map((item) => [keyOf(item), item]));
  const added: T[] = [];
  const kept: Change<T>[] = [];
  for (const [key, to] of new Map(head.map((item) => [keyOf(item), item]))) {
    const from = unmatched.get(key);
    unmatched.delete(key);
    if (from) kept.push({ from, to });
    else added.push(to);
  }
  return { added, removed: [...unmatched.values()], kept };
}

export function change<T>(from: T, to: T): Change<T> | undefined {
  return from === to ? undefined : { from, to };
}
