// The versions that may really be in use, given what a repository states.
import validRange from "semver/ranges/valid.js";
import { type Edge, endOf, numbersOf, overlapOf, type Span, seriesEnd, seriesStart } from "../../base/spans.js";
import { plainVersion } from "../../base/versions.js";
import { orderOf } from "./order.js";
import type { Use } from "./use.js";

const CLAUSE = /(\^(?!>)|~[>=]?|[<>!=]=?)? *v?(\d[\w.+*-]*)/g;
const LONGEST_RANGE = 200;

/** To these, a version without an operator is a range like npm's "^1.2.3". */
const CARET_BY_DEFAULT = ["cargo", "julia"];

/** One span for each alternative of a range. */
export function allowedSpans({ version, versionKind, declared, purlType, isTag }: Use): Span[] {
  // A branch or a commit says nothing of the version.
  const known = version !== undefined && /^\d+(?:$|[.!+_-])/.test(version) ? version : undefined;
  if (known && (versionKind === "locked" || versionKind === "pinned")) {
    return [{ from: { before: known }, to: isTag ? endOf(known) : { after: known } }];
  }
  // The first release did not save whether a version is a range's floor, so it is read as the commonest range:
  // "^version".
  if (known && versionKind === undefined) return [{ from: { before: known }, to: caretEnd(known) }];

  const alternatives = alternativesOf(declared ?? "", purlType);
  return alternatives.map((range) => {
    const floor = alternatives.length > 1 ? plainVersion(range) : known;
    const ceilings = [...range.matchAll(CLAUSE)].map(([, operator = "", bound = ""]) => ({
      to: ceilingOf(operator, bound, purlType),
    }));
    const from = floor === undefined ? undefined : { before: floor };
    return overlapOf([{ from }, ...ceilings], orderOf(purlType)) ?? { from };
  });
}

function alternativesOf(declared: string, purlType: string | undefined): string[] {
  if (declared.length > LONGEST_RANGE) return [""];
  if (purlType === "npm" || purlType === "jsr") return (validRange(declared) ?? "").split("||");
  // Maven's and NuGet's "[1.0,2.0)".
  const intervals = [...declared.matchAll(/[[(] *([\w.-]*) *, *([\w.-]*) *([)[\]])/g)];
  if (intervals.length > 0) return intervals.map(([, from, to, end]) => `>=${from},${end === "]" ? "<=" : "<"}${to}`);
  // An address or a branch may hold numbers that are no versions.
  return /[/#]|dev-/.test(declared) ? [""] : declared.split(/\|+| or /);
}

function ceilingOf(operator: string, bound: string, purlType = ""): Edge | undefined {
  const { length } = numbersOf(bound);
  if (operator === "<") return /^[\d.]+(?:-0)?$/.test(bound) ? seriesStart(bound) : { before: bound };
  if (operator === "<=") return endOf(bound);
  if (operator === "^") return caretEnd(bound);
  if (operator === "~" && purlType !== "composer") return seriesEnd(bound, 2);
  // "~> 1.2", "~= 1.2" and Composer's "~1.2" let the last number rise.
  if (operator.startsWith("~")) return seriesEnd(bound, Math.max(1, length - 1));
  if (!["", "=", "=="].includes(operator)) return undefined;
  if (/\.[*x+]$/i.test(bound) || (operator === "=" && purlType === "conda")) return seriesEnd(bound);
  return operator === "" && CARET_BY_DEFAULT.includes(purlType) ? caretEnd(bound) : undefined;
}

/** Where "^version" ends: at 2 for 1.2.3, and at 0.3 for 0.2.3. */
function caretEnd(version: string): Edge {
  const first = numbersOf(version).findIndex((number) => number > 0);
  return seriesEnd(version, first < 0 ? undefined : first + 1);
}
