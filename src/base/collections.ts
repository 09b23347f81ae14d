/** Orders by code unit: a locale's order would differ between machines. */
export function compareText(a: string, b: string): number {
  return a < b ? -1 : a > b ? 1 : 0;
}

export function unique<T>(items: Iterable<T>): T[] {
  return [...new Set(items)];
}

export function append<K, V>(groups: Map<K, V[]>, key: K, value: V): void {
  const group = groups.get(key);
  if (group) group.push(value);
  else groups.set(key, [value]);
}

/** `Map.groupBy`, which Node 20 lacks. */
export function groupBy<K, V>(items: Iterable<V>, keyOf: (item: V) => K): Map<K, V[]> {
  const groups = new Map<K, V[]>();
  for (const item of items) append(groups, keyOf(item), item);
  return groups;
}

/** Keeps the first item of each key. */
export function firstOfEach<T>(items: Iterable<T>, keyOf: (item: T) => unknown): T[] {
  return [...groupBy(items, keyOf).values()].flatMap((same) => same.slice(0, 1));
}

/** Computes once for each key. */
export function memoize<K, V>(compute: (key: K) => V): (key: K) => V {
  const known = new Map<K, V>();
  return (key) => {
    const earlier = known.get(key);
    if (earlier !== undefined || known.has(key)) return earlier as V;
    const value = compute(key);
    known.set(key, value);
    return value;
  };
}

/** Drops undefined fields, so that a result equals its own JSON. */
export function defined<T extends object>(object: T): T {
  const kept: Partial<T> = {};
  for (const key in object) if (object[key] !== undefined) kept[key] = object[key];
  return kept as T;
}
