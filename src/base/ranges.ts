// The versions that a manifest's range allows. Each ecosystem, named here by its purl type, reads the operators in its own
// way. What is not understood sets no bound, so a range is never taken for narrower than it is.

import {
  compareNumbers,
  type Edge,
  endOf,
  isInside,
  numbersOf,
  type Order,
  overlapOf,
  type Span,
  seriesEnd,
  seriesStart,
} from "./spans.js";
import type { ToolchainVersion } from "./terms.js";
import { plainVersion } from "./versions.js";

const CLAUSE = /(?<![\w.])(\^>=|\^|~[>=]?|[<>!=]=?)? *v?(\d[\w.+*-]*)/g;
const LONGEST_RANGE = 200;

/** To these, a version without an operator is a range like npm's "^1.2.3". */
const CARET_BY_DEFAULT = ["cargo", "julia"];
/** To these, "1.2" is any 1.2.x. */
const SERIES_BY_DEFAULT = ["npm", "jsr", "helm"];

/** The purl type in whose syntax a manifest writes its range for a toolchain. */
export function syntaxOfToolchain(id: string): string | undefined {
  if (["node", "bun", "deno", "npm", "pnpm", "yarn"].includes(id)) return "npm";
  return new Map([
    ["python", "pypi"],
    ["php", "composer"],
    ["dart", "pub"],
    ["julia", "julia"],
  ]).get(id);
}

/** One span for each alternative. `floor` is the lowest version, as the manifest's reader found it. */
export function spansOf(range: string, floor: string | undefined, purlType = "", order: Order = byRelease): Span[] {
  const alternatives = alternativesOf(range, purlType);
  return alternatives.map((alternative) => {
    const lowest = alternatives.length > 1 ? plainVersion(alternative.replace("^>=", ">=")) : floor;
    const from = lowest === undefined ? undefined : { before: lowest };
    const ceilings = [...alternative.matchAll(CLAUSE)].map(([, operator = "", bound = ""]) => ({
      to: ceilingOf(operator, bound, purlType),
    }));
    return overlapOf([{ from }, ...ceilings], order) ?? { from };
  });
}

/**
 * Only the numbers of a release are compared. Managers disagree on where a pre-release belongs, and comparing numbers
 * needs no library, which a scan would have to load.
 */
export function rangeAllows(range: string, floor: string | undefined, version: string, purlType?: string): boolean {
  // To RubyGems and Hex, 8.0.0.beta is below 8.
  const isPreRelease = /^[\d.]+[-.]?[a-z]/i.test(version);
  const spans = spansOf(isPreRelease ? range.replace(/<(?!=)/g, "<=") : range, floor, purlType);
  return spans.some((span) => isInside({ from: { before: version }, to: { after: version } }, span, byRelease));
}

/** Whether a toolchain's range refuses a version, or all of the series that a short one such as "22" names. */
export function rulesOut({ id, version: floor, declared = "" }: ToolchainVersion, version: string): boolean {
  const series = { from: { before: version }, to: endOf(version) };
  return spansOf(declared, floor, syntaxOfToolchain(id)).every((span) => !overlapOf([span, series], byRelease));
}

function byRelease(a: string, b: string): number {
  return compareNumbers(numbersOf(a), numbersOf(b));
}

function alternativesOf(range: string, purlType: string): string[] {
  if (range.length > LONGEST_RANGE) return [""];
  if (purlType === "swift") return [fromSwift(range)];
  // Maven's and NuGet's "[1.0,2.0)".
  const intervals = [...range.matchAll(/[[(] *([\w.-]*) *, *([\w.-]*) *([)[\]])/g)];
  if (intervals.length > 0) return intervals.map(([, from, to, end]) => `>=${from},${end === "]" ? "<=" : "<"}${to}`);
  // An address or a branch may hold numbers that are no versions. Cabal's "^>= {1.2, 1.3}" is a set.
  if (/[/#:{]|dev-/.test(range)) return [""];
  // In Julia a comma joins alternatives.
  const alternatives = range.split(purlType === "julia" ? "," : /\|+| or /);
  return alternatives.map((one) => one.replace(/^ *(\S+) - (\S+) *$/, ">=$1 <=$2"));
}

/** `from: "1.2.0"`, `.upToNextMinor(from: "1.2.0")`, `"1.0.0"..<"2.0.0"` or `"1.0.0"..."1.4.0"`. */
function fromSwift(range: string): string {
  const [, low, , high] = range.split('"');
  if (high !== undefined) return `>=${low} ${range.includes("..<") ? "<" : "<="}${high}`;
  if (!range.includes("from:")) return "";
  return `<=${numbersOf(low ?? "")
    .slice(0, range.includes("Minor") ? 2 : 1)
    .join(".")}`;
}

function ceilingOf(operator: string, bound: string, purlType: string): Edge | undefined {
  const { length } = numbersOf(bound);
  if (operator === "<") return /^[\d.]+(?:-0)?$/.test(bound) ? seriesStart(bound) : { before: bound };
  if (operator === "<=") return /\.[*x]$/i.test(bound) ? seriesEnd(bound) : endOf(bound);
  // To pub, ^0.0.3 goes up to 0.1.0.
  if (operator === "^") return purlType === "pub" && bound.startsWith("0.") ? seriesEnd(bound, 2) : caretEnd(bound);
  if (operator === "^>=" || (operator === "~" && purlType !== "composer")) return seriesEnd(bound, 2);
  // To LuaRocks, "~> 1.2" is any 1.2.x, and "~=" is "not equal".
  if (purlType === "luarocks" && operator.startsWith("~")) return operator === "~>" ? seriesEnd(bound) : undefined;
  // "~> 1.2", "~= 1.2" and Composer's "~1.2" let the last number rise.
  if (operator.startsWith("~")) return seriesEnd(bound, Math.max(1, length - 1));
  if (!["", "=", "=="].includes(operator)) return undefined;
  if (/\.[*x+]$/i.test(bound) || (operator === "=" && ["conda", "cargo"].includes(purlType))) return seriesEnd(bound);
  if (SERIES_BY_DEFAULT.includes(purlType)) return endOf(bound);
  return operator === "" && CARET_BY_DEFAULT.includes(purlType) ? caretEnd(bound) : undefined;
}

/** Where "^version" ends: at 2 for 1.2.3, and at 0.3 for 0.2.3. */
export function caretEnd(version: string): Edge {
  const first = numbersOf(version).findIndex((number) => number > 0);
  return seriesEnd(version, first < 0 ? undefined : first + 1);
}
