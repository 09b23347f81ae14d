// The versions that may really be in use, given what a repository states.
import validRange from "semver/ranges/valid.js";
import { caretEnd, spansOf } from "../../base/ranges.js";
import { endOf, type Span } from "../../base/spans.js";
import { comparable, orderOf } from "./order.js";
import type { Use } from "./use.js";

const LONGEST_RANGE = 200;

/** One span for each alternative of a range. */
export function allowedSpans({ version, versionKind, declared = "", purlType, isTag }: Use): Span[] {
  // A branch or a commit says nothing of the version.
  const known = version !== undefined && /^\d+(?:$|[.!+_~-])/.test(version) ? comparable(version, purlType) : undefined;
  if (known && (versionKind === "locked" || versionKind === "pinned")) {
    return [{ from: { before: known }, to: isTag ? endOf(known) : { after: known } }];
  }
  // The first release did not save whether a version is a range's floor, so it is read as the commonest range:
  // "^version".
  if (known && versionKind === undefined) return [{ from: { before: known }, to: caretEnd(known) }];
  const isNpm = (purlType === "npm" || purlType === "jsr") && declared.length <= LONGEST_RANGE;
  const range = isNpm ? (validRange(declared) ?? "") : comparable(declared, purlType);
  return spansOf(range, known, purlType, orderOf(purlType));
}
