import type { YamlNode } from "../../../formats/yaml-node.js";
import { MAX_COMBINATIONS } from "./reading.js";

const MAX_NAMES = 32;

/** One value for each of a matrix's names. */
export type Combination = ReadonlyMap<string, YamlNode>;

/** Every way to pick one value of each list, up to the limit. The last list varies fastest. */
export function combine(lists: Iterable<readonly [string, readonly YamlNode[]]>): Combination[] {
  let combinations: Combination[] = [new Map()];
  for (const [name, values] of [...lists].slice(0, MAX_NAMES)) {
    const longer: Combination[] = [];
    for (const earlier of combinations) {
      for (const value of values.slice(0, MAX_COMBINATIONS - longer.length))
        longer.push(new Map(earlier).set(name, value));
    }
    if (longer.length > 0) combinations = longer;
  }
  return combinations;
}

/** Whether a value has all that a pattern asks for. A table may have more keys than the pattern. */
export function fits(value: YamlNode | undefined, pattern: YamlNode, depth = 2): boolean {
  if (!value || pattern.text !== undefined || depth === 0) return value?.value === pattern.value;
  if (Array.isArray(pattern.value)) return value.texts.join() === pattern.texts.join();
  return [...pattern.fields].every(([key, part]) => fits(value.get(key), part, depth - 1));
}

/** Drops the combinations that fit any of the patterns. */
export function without(combinations: Combination[], patterns: readonly YamlNode[]): Combination[] {
  const tables = patterns.slice(0, MAX_COMBINATIONS).flatMap(({ fields }) => (fields.size > 0 ? [[...fields]] : []));
  return combinations.filter(
    (one) => !tables.some((table) => table.every(([name, part]) => fits(one.get(name), part))),
  );
}
