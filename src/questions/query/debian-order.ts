// Debian's order of versions, which opam uses. "~" starts a pre-release, and any other suffix comes after the release.
import { compareNumbers, numbersOf } from "../../base/spans.js";

/** Unlike in Debian, 1.2 equals 1.2.0, as it does in every query. */
export function compareDebian(a: string, b: string): number {
  return compareNumbers(numbersOf(a), numbersOf(b)) || compareNumbers(ranksOfSuffix(a), ranksOfSuffix(b));
}

/** Runs of text and of digits alternate. Each character gives a rank, the end of the text 0, and the digits their number. */
function ranksOfSuffix(version: string): number[] {
  const runs = version.replace(/^\d+(?:\.\d+)*/, "").matchAll(/(\D*)(\d*)/g);
  return [...runs].flatMap(([, text = "", digits]) => [...Array.from(text, rankOf), 0, Number(digits)]);
}

/** "~" comes before the end of the text, and letters before all other characters. */
function rankOf(character: string): number {
  return character === "~" ? -1 : character.charCodeAt(0) + (/[a-z]/i.test(character) ? 0 : 256);
}
