// What differs between two snapshots of one repository.
import { LIST_KEYS } from "./snapshot.js";

/** Each key's values, in order. `setup` and `check` have a line for each. */
function valuesByKey(snapshot) {
  const values = new Map();
  for (const [, key, value] of snapshot.matchAll(/^(\S+) +(.*)$/gm)) {
    values.set(key, [...(values.get(key) ?? []), ...(LIST_KEYS.includes(key) ? value.split(", ") : [value])]);
  }
  return values;
}

function describe(key, before, after) {
  const removed = before.filter((value) => !after.includes(value));
  const added = after.filter((value) => !before.includes(value));
  const signed = [...removed.map((value) => `- ${value}`), ...added.map((value) => `+ ${value}`)];
  if (signed.length === 0) return [`now in this order: ${after.join("; ")}`];
  if (LIST_KEYS.includes(key)) return [signed.join(", ")];
  return before.length === 1 && after.length === 1 ? [`${before[0]}  ->  ${after[0]}`] : signed;
}

/** `{key, lines}` for each key whose values differ. */
export function changesBetween(oldSnapshot, newSnapshot) {
  const [olds, news] = [valuesByKey(oldSnapshot), valuesByKey(newSnapshot)];
  return [...new Set([...news.keys(), ...olds.keys()])].flatMap((key) => {
    const [before, after] = [olds.get(key) ?? [], news.get(key) ?? []];
    return before.join("\n") === after.join("\n") ? [] : [{ key, lines: describe(key, before, after) }];
  });
}
