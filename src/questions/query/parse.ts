// From the text of a query to what it asks for. docs/rules.md describes the language.
import { UsageError } from "../../base/errors.js";
import { nearestWord } from "../../base/nearest.js";
import {
  compareEdges,
  endOf,
  isShort,
  type Order,
  overlapOf,
  type Span,
  seriesEnd,
  seriesStart,
} from "../../base/spans.js";
import { TAGGED_PURL_TYPES } from "./facts.js";
import { whyNoSuchName } from "./impossible-names.js";
import { comparable, orderOf } from "./order.js";
import { normalizeName, type Term, termNamed, type Vocabulary } from "./vocabulary.js";

/**
 * A version fits if it lies in any of a query's `bounds`. With none, any version fits. A `ref` is an image's tag or an
 * action's branch or commit that is no version: "bullseye".
 */
export type Query = { text: string } & (
  | { kind: "term"; term: Term; bounds: Span[] }
  | { kind: "dependency"; purlType: string; name: string; bounds: Span[]; ref?: string }
  | { kind: "manager" | "ecosystem"; name: string }
  | { kind: "eol" }
);

export class QueryError extends UsageError {
  constructor(
    text: string,
    readonly reason: string,
    /** A whole query that was probably meant. */
    readonly suggestion?: string,
    /** The word, if all that is wrong is that no technology, service or toolchain has this id. */
    readonly unknownId?: string,
  ) {
    super(`query "${text}": ${reason}${suggestion === undefined ? "" : `; did you mean "${suggestion}"?`}`);
  }
}

const LONGEST_QUERY = 400;
const ONE_NAME = 'a query names one thing, and "||" stands between its ranges: npm:axios<0.30 || >=1,<1.8';
const EXAMPLES = "react@17, node<20, npm:axios<1.8, manager:yarn or eol";

/** What people call a registry, and its purl type. */
const REGISTRY_NAMES = new Map(
  Object.entries({
    go: "golang",
    pip: "pypi",
    python: "pypi",
    node: "npm",
    yarn: "npm",
    crates: "cargo",
    rust: "cargo",
    ruby: "gem",
    rubygems: "gem",
    php: "composer",
    packagist: "composer",
    gradle: "maven",
    java: "maven",
  }),
);

/** The bounds start at an operator, at an "@" that starts no scope, or at a number that stands alone. */
const START_OF_BOUNDS = /[<>=!^~]|(?<=[^:\s]\s*)@|\sv?\d/;
const BOUND = /\s*,?\s*(?:@\s*)?(<=|>=|<|>|==?|)\s*v?(\d[\w.+!*-]*)/y;
const REF = /^@(?!v?\d+(?:\.[\dx*]+)*$)(\w[\w./-]*)$/;

/** Throws a QueryError. */
export function parseQuery(written: string, vocabulary: Vocabulary): Query {
  const text = written.trim();
  if (text.length > LONGEST_QUERY) throw new QueryError(`${text.slice(0, 40)}...`, "it is too long");
  const split =
    termNamed(vocabulary, text)?.name.toLowerCase() === text.toLowerCase() ? -1 : text.search(START_OF_BOUNDS);
  const [subject, rest] = split < 0 ? [text, ""] : [text.slice(0, split).trim(), text.slice(split)];
  if (subject === "") throw new QueryError(text, `expected a name, as in ${EXAMPLES}`);
  if (subject.includes("|") || /\|\|\s*(?!v\d)[a-z]/i.test(rest)) throw new QueryError(text, ONE_NAME);
  const colon = subject.indexOf(":");
  if (colon < 0) return parseWord(text, subject, rest, vocabulary);

  const [prefix, name] = [subject.slice(0, colon).trim().toLowerCase(), subject.slice(colon + 1).trim()];
  if (name === "") throw new QueryError(text, `a name must follow "${prefix}:"`);
  if (prefix === "manager" || prefix === "ecosystem")
    return parseManagerOrEcosystem(text, prefix, name, rest, vocabulary);
  if (prefix === "pkg") throw new QueryError(text, "a package URL is no query", text.slice(4).replace("/", ":"));
  if (!vocabulary.purlTypes.includes(prefix)) {
    const known = ["manager", "ecosystem", ...vocabulary.purlTypes];
    const nearest = REGISTRY_NAMES.get(prefix) ?? nearestWord(prefix, known);
    const cause = `unknown prefix "${prefix}"${nearest ? "" : `; expected one of ${known.join(", ")}`}`;
    throw new QueryError(text, cause, nearest && `${nearest}:${name}${rest}`);
  }
  if (/[\s,|]/.test(name)) throw new QueryError(text, ONE_NAME);
  const fault = whyNoSuchName(prefix, name);
  if (fault) throw new QueryError(text, fault.reason, fault.instead && `${prefix}:${fault.instead}${rest}`);
  const ref = TAGGED_PURL_TYPES.includes(prefix) ? REF.exec(rest)?.[1] : undefined;
  const bounds = ref === undefined ? parseBounds(text, subject, rest, prefix) : [];
  return { text, kind: "dependency", purlType: prefix, name, bounds, ref };
}

function parseWord(text: string, word: string, rest: string, vocabulary: Vocabulary): Query {
  if (word.toLowerCase() === "eol") {
    if (rest !== "") throw new QueryError(text, "eol takes no version or date", "eol");
    return { text, kind: "eol" };
  }
  const term = termNamed(vocabulary, word);
  // Java 8 is also called 1.8.
  const bounds = term?.id === "java" ? rest.replace(/(?<![\d.])1\.([5-9])\b/g, "$1") : rest;
  if (term) return { text, kind: "term", term, bounds: parseBounds(text, word, bounds) };

  const spellings = new Map([
    ["eol", "eol"],
    ...vocabulary.managers.map((name) => [name, `manager:${name}`] as const),
    ...vocabulary.ecosystems.map(({ name }) => [normalizeName(name), `ecosystem:${normalizeName(name)}`] as const),
    ...vocabulary.terms.flatMap(({ id, aliases = [] }) => [id, ...aliases].map((one) => [one, id + rest] as const)),
  ]);
  const nearest = spellings.get(nearestWord(word, spellings.keys()) ?? "");
  const advice = `; \`stackprint list\` has the ids, and a dependency is written like npm:${word}`;
  throw new QueryError(text, `unknown id "${word}"${nearest ? "" : advice}`, nearest, word);
}

function parseManagerOrEcosystem(
  text: string,
  kind: "manager" | "ecosystem",
  written: string,
  rest: string,
  vocabulary: Vocabulary,
): Query {
  const names = kind === "manager" ? vocabulary.managers : vocabulary.ecosystems.map(({ name }) => name);
  const term = termNamed(vocabulary, written);
  if (rest !== "") throw new QueryError(text, `"${kind}:" takes no version`, term && term.id + rest);
  const byRuntime = vocabulary.ecosystems.find(({ runtime }) => kind === "ecosystem" && term && runtime === term.id);
  const spellings = (name: string): string[] =>
    [name, ...name.split("/"), name.replace("C/C++", "cpp")].map(normalizeName);
  const languages = kind === "ecosystem" ? vocabulary.languages : [];
  const name =
    [...names, ...languages].find((one) => spellings(one).includes(normalizeName(written))) ?? byRuntime?.name;
  if (name !== undefined) return { text, kind, name };
  const nearest = nearestWord(written, names);
  const cause = `unknown ${kind} "${written}"${nearest ? "" : `; expected one of ${names.join(", ")}`}`;
  throw new QueryError(text, cause, nearest && `${kind}:${nearest.toLowerCase()}`);
}

function parseBounds(text: string, subject: string, written: string, purlType?: string): Span[] {
  if (written === "") return [];
  const order = orderOf(purlType);
  const ranges = written.split("||").map((range) => parseRange(text, subject, range.trim(), purlType));
  return joinTouching(ranges, order);
}

/** "<1 || >=1,<2" is "<2", so that a repository's range across 1 is a sure match. */
function joinTouching(ranges: readonly Span[], order: Order): Span[] {
  const byStart = ({ from: a }: Span, { from: b }: Span): number =>
    a && b ? compareEdges(a, b, order) : Number(Boolean(a)) - Number(Boolean(b));
  const joined: Span[] = [];
  for (const { from, to } of ranges.toSorted(byStart)) {
    const last = joined.at(-1);
    if (!last || (last.to && from && compareEdges(last.to, from, order) < 0)) joined.push({ from, to });
    else if (last.to && (!to || compareEdges(last.to, to, order) < 0)) last.to = to;
  }
  return joined;
}

/** All the bounds of one range must hold. */
function parseRange(text: string, subject: string, written: string, purlType?: string): Span {
  if (written === "") throw new QueryError(text, 'a range must stand on each side of "||"');
  const bounds: Span[] = [];
  for (BOUND.lastIndex = 0; BOUND.lastIndex < written.length; ) {
    const [, operator = "", version = ""] = BOUND.exec(written) ?? [];
    const bare = version.replace(/(?:\.[x*]){1,3}$/i, "");
    if (!/^\d(?:[.!+-]?[a-z\d])*$/i.test(bare)) {
      const number = /\d+(?:\.\d+)*/.exec(written)?.[0];
      const cause = `"${written.trim()}" is no version bound, such as @17, <1.8 or >=2,<2.4`;
      const sign = /[<>]=?/.exec(written.replace(/=([<>])/, "$1="))?.[0] ?? "@";
      throw new QueryError(text, cause, number && subject + sign + number);
    }
    bounds.push(spanOf(operator, comparable(bare, purlType)));
  }
  const range = overlapOf(bounds, orderOf(purlType));
  if (range && !/<\s*v?0(?:\.0)*(?:$|[\s,])/.test(written)) return range;
  throw new QueryError(text, `no version fits "${written}"; several ranges are joined with "||"`);
}

function spanOf(operator: string, version: string): Span {
  if (operator === "<") return { to: { before: version } };
  if (operator === "<=") return { to: endOf(version) };
  if (operator === ">") return { from: endOf(version) };
  if (operator === ">=") return { from: { before: version } };
  // With no operator, a version means its series: react@19 fits 19.0.0-rc.1, and rails@6.1.7 fits 6.1.7.3.
  if (isShort(version)) return { from: seriesStart(version), to: seriesEnd(version) };
  return { from: { before: version }, to: /^[\d.]+$/.test(version) ? seriesEnd(version) : { after: version } };
}
