// Composer's order of versions. Unlike in semantic versioning, a patch such as 2.4.6-p3 comes after its release.
import { compareNumbers, numbersOf } from "../../base/spans.js";

/** From the earliest to the latest, each with its spellings. */
const STABILITIES = [["dev"], ["alpha", "a"], ["beta", "b"], ["rc"], ["stable", ""], ["patch", "pl", "p"]];

export function compareComposer(a: string, b: string): number {
  return compareNumbers(numbersOf(a), numbersOf(b)) || compareNumbers(suffixOf(a), suffixOf(b));
}

/** The rank of its stability, and then the numbers that follow that. */
function suffixOf(version: string): number[] {
  const [, word = "", rest = ""] = /^[\d.]+[-_]?([a-z]*)([^+]*)/.exec(version.toLowerCase()) ?? [];
  return [STABILITIES.findIndex((spellings) => spellings.includes(word)), ...(rest.match(/\d+/g) ?? []).map(Number)];
}
