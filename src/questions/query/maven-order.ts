// Maven's order of versions: 1-alpha < 1-beta < 1-M1 < 1-RC1 < 1-SNAPSHOT < 1 = 1.Final < 1-sp1 < 1-jre < 1-1 < 1.1.
import { compareText } from "../../base/collections.js";

/** A hyphen, or a change between digits and letters, starts a list inside the list. */
type Item = number | string | Item[];

const QUALIFIERS = ["alpha", "beta", "milestone", "rc", "snapshot", "", "sp"];
const SYNONYMS = new Map(Object.entries({ ga: "", final: "", release: "", cr: "rc" }));
/** These count only right before a number, as in "M1". */
const INITIALS = new Map(Object.entries({ a: "alpha", b: "beta", m: "milestone" }));
const LONGEST_VERSION = 200;

export function compareMaven(a: string, b: string): number {
  return compareItems(parse(a), parse(b));
}

function parse(version: string): Item[] {
  const text = version.slice(0, LONGEST_VERSION).toLowerCase();
  const lists: Item[][] = [[]];
  for (const { 0: whole, 1: separator, 2: token = "", index } of text.matchAll(/([.-]?)(\d+|[^\d.-]+)/g)) {
    const next = text.charAt(index + whole.length);
    const isNumber = /^\d/.test(token);
    // A qualifier after a dot counts as one after a hyphen, if a number or nothing follows it: 1.0.RC1 is 1.0-RC1.
    if (index > 0 && (separator !== "." || (!isNumber && /^\d?$/.test(next)))) lists.push([]);
    const word = (/\d/.test(next) ? INITIALS.get(token) : undefined) ?? SYNONYMS.get(token) ?? token;
    lists.at(-1)?.push(isNumber ? Number(token) : word);
  }
  return lists.reduceRight((inner, list) => {
    const kept = list.slice(0, list.findLastIndex((item) => item !== 0 && item !== "") + 1);
    return inner.length > 0 ? [...kept, inner] : kept;
  }, []);
}

/** A missing item is the empty one of the other's type. */
function compareItems(a: Item | undefined, b: Item | undefined): number {
  const [one, other] = [a ?? emptyLike(b), b ?? emptyLike(a)];
  if (typeof one === "number" && typeof other === "number") return one - other;
  if (typeof one === "string" && typeof other === "string")
    return placeOf(one) - placeOf(other) || compareText(one, other);
  if (!Array.isArray(one) || !Array.isArray(other)) return typeRank(one) - typeRank(other);
  for (let i = 0; i < Math.max(one.length, other.length); i++) {
    const order = compareItems(one[i], other[i]);
    if (order !== 0) return order;
  }
  return 0;
}

function emptyLike(item: Item | undefined): Item {
  return typeof item === "number" ? 0 : typeof item === "string" ? "" : [];
}

function typeRank(item: Item): number {
  return typeof item === "string" ? 0 : typeof item === "number" ? 2 : 1;
}

/** Other qualifiers come after the known ones. */
function placeOf(qualifier: string): number {
  return QUALIFIERS.includes(qualifier) ? QUALIFIERS.indexOf(qualifier) : QUALIFIERS.length;
}
