// Asks queries of one repository's facts.

import { defined, firstOfEach } from "../../base/collections.js";
import { isInside, overlapOf, type Span } from "../../base/spans.js";
import type { Diagnostic, Location, VersionKind } from "../../base/terms.js";
import { showVersion } from "../../base/versions.js";
import { allowedSpans } from "./allowed.js";
import { dependencyFilter } from "./dependency-names.js";
import { type EndOfLife, endOfLifeOf, type Verdict } from "./end-of-life.js";
import type { Facts } from "./facts.js";
import { orderOf } from "./order.js";
import type { Query } from "./parse.js";
import { type Asked, couldHoldMatch } from "./unread.js";
import { whatIsUnsaved } from "./unsaved.js";
import type { Use } from "./use.js";
import { distributionsIn, useOfDependency, usesIn } from "./uses.js";
import type { Vocabulary } from "./vocabulary.js";

/** One place that fits a query. Every field here is kept for good. */
export interface Match extends Location {
  kind: Use["kind"];
  name: string;
  version?: string;
  versionKind?: VersionKind;
  declared?: string;
  package?: string;
  transitive?: boolean;
  /** The way to an indirect dependency, from a direct one down to its parent. */
  via?: string[];
  /** For `eol`: the day on which support ended. */
  endOfLife?: string;
  /** For `eol`: why it fits, in words that can follow the name and version. */
  note?: string;
}

/** From the weakest to the strongest. */
export const FITS = ["no", "not recorded", "possible", "sure"] as const;

/** The code of an entry of `unread` that is no file, but something that a saved row lacks. */
export const NOT_SAVED = "not-saved";

export type Fit = (typeof FITS)[number];

export interface Answer {
  fit: Fit;
  matches: Match[];
  possible: Match[];
  /** What could hold a match, or one more, and was not read or not saved. With any, `fit` is never "no". */
  unread: Diagnostic[];
}

export interface Context {
  vocabulary: Vocabulary;
  endOfLife: EndOfLife;
  /** The queries ask about indirect dependencies too, so a row without them is "not recorded". */
  transitive?: boolean;
}

/** Gives a function that answers queries about these facts. Keep it to ask again: it prepares them once. */
export function prepareQueries(facts: Facts, { vocabulary, endOfLife, transitive }: Context): (query: Query) => Answer {
  let prepared: Use[] | undefined;
  function candidatesFor(query: Query): Use[] {
    if (query.kind === "dependency")
      return (facts.dependencies ?? []).filter(dependencyFilter(query.purlType, query.name)).map(useOfDependency);
    prepared ??= usesIn(facts, vocabulary);
    if (query.kind === "eol")
      return [...prepared.filter((use) => hasId(use) && !use.isVersionElsewhere), ...distributionsIn(facts)];
    if (query.kind !== "term") return prepared.filter(({ kind, name }) => kind === query.kind && name === query.name);
    const isAnyVersion = query.bounds.length === 0;
    return prepared.filter(
      (use) => use.name === query.term.id && hasId(use) && (isAnyVersion || !use.isVersionElsewhere),
    );
  }

  return (query) => {
    const answer: Answer = { fit: "no", matches: [], possible: [], unread: [] };
    for (const use of oncePerLine(candidatesFor(query))) {
      const verdict = query.kind === "eol" ? endOfLifeOf(use, endOfLife) : fitToVersion(use, query);
      if (verdict) (verdict.isSure ? answer.matches : answer.possible).push(matchOf(use, verdict));
    }
    const isTransitive = Boolean(transitive || facts.transitive);
    answer.unread = unreadFor(facts, answer.possible, {
      query,
      vocabulary,
      isTransitive,
      hasOpenVersion: answer.possible.some(isLockable),
    });
    return { ...answer, fit: fitOf(answer) };
  };
}

/** How well a repository fits several queries at once. */
export function weakestFit(answers: readonly Answer[]): Fit {
  return FITS.find((fit) => answers.some((answer) => answer.fit === fit)) ?? "sure";
}

/** "axios 1.6.0", "axios ^1.6.0", "node 18+". The text is the repository's, so escape it before showing it. */
export function describeMatch({ kind, name, version, versionKind, declared, transitive, via, note }: Match): string {
  const isFirm = versionKind === "locked" || versionKind === "pinned";
  const shown = (isFirm ? undefined : declared) ?? (version && showVersion(version, versionKind));
  if (kind === "manager" || kind === "ecosystem") return `${kind} ${name}`;
  const way = via ? `(via ${via.join(" > ")})` : transitive && "(transitive)";
  return [name, shown || "(no version stated)", way, note].filter(Boolean).join(" ");
}

/** Many packages may have a thing from one line, as through a parent build file or a shared lock file. */
function oncePerLine(uses: readonly Use[]): Use[] {
  return firstOfEach(uses, ({ name, version, file, line }) => `${name}\0${version}\0${file}\0${line}`);
}

function hasId({ kind }: Use): boolean {
  return kind !== "manager" && kind !== "ecosystem";
}

function fitToVersion(use: Use, query: Query): { isSure: boolean } | undefined {
  if (query.kind === "dependency" && query.ref !== undefined) return fitToRef(use, query.ref);
  return fitToBounds(use, "bounds" in query ? query.bounds : []);
}

/** "bullseye" is also the tag "11-bullseye-slim". A tag or a branch may stand at any commit. */
function fitToRef({ declared = "latest" }: Use, ref: string): { isSure: boolean } | undefined {
  const isCommit = (text: string): boolean => /^[\da-f]{7,}$/.test(text);
  if (`-${declared}-`.includes(`-${ref}-`)) return { isSure: true };
  if (!isCommit(ref)) return undefined;
  if (!isCommit(declared)) return { isSure: false };
  return declared.startsWith(ref) ? { isSure: true } : undefined;
}

/** Undefined if no version that the use allows is within any of the ranges. Sure if all are. */
function fitToBounds(use: Use, bounds: readonly Span[]): { isSure: boolean } | undefined {
  if (bounds.length === 0) return { isSure: true };
  const order = orderOf(use.purlType);
  const allowed = allowedSpans(use);
  if (!allowed.some((span) => bounds.some((bound) => overlapOf([span, bound], order)))) return undefined;
  return { isSure: allowed.every((span) => bounds.some((bound) => isInside(span, bound, order))) };
}

function unreadFor(facts: Facts, possible: readonly Match[], asked: Asked): Diagnostic[] {
  const files = (facts.unread ?? []).filter((one) => couldHoldMatch(one, asked));
  const unsaved = whatIsUnsaved(
    facts,
    asked,
    possible.some(({ version }) => !version),
  );
  return [
    ...files.map(({ code, file, message }) => defined({ code, file, message })),
    ...(unsaved === undefined ? [] : [{ code: NOT_SAVED, message: `saved without ${unsaved}: scan it again` }]),
  ];
}

function isLockable({ kind }: Match): boolean {
  return kind === "dependency" || kind === "technology";
}

export function fitOf({ matches, possible, unread }: Omit<Answer, "fit">): Fit {
  if (matches.length > 0) return "sure";
  // An old row may lack a version only because its release did not read it, which is no possible match.
  const isPossible = possible.some(({ version }) => version || !unread.some(({ code }) => code === NOT_SAVED));
  if (isPossible) return "possible";
  return unread.length > 0 ? "not recorded" : "no";
}

function matchOf(use: Use, { endOfLife, note }: Partial<Verdict>): Match {
  const { kind, name, version, versionKind, declared, package: folder, isTransitive, via, file, line } = use;
  const transitive = isTransitive || undefined;
  return defined({
    kind,
    name,
    version,
    versionKind,
    declared,
    package: folder,
    transitive,
    via: via?.length ? via : undefined,
    file,
    line,
    endOfLife,
    note,
  });
}
