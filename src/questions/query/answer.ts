// Asks queries of one repository's facts.

import { defined, firstOfEach } from "../../base/collections.js";
import type { Location, VersionKind } from "../../base/terms.js";
import { showVersion } from "../../base/versions.js";
import { allowedSpans } from "./allowed.js";
import { dependencyFilter } from "./dependency-names.js";
import { type EndOfLife, endOfLifeOf, type Verdict } from "./end-of-life.js";
import type { Facts } from "./facts.js";
import { isFromFirstRelease } from "./facts.js";
import { orderOf } from "./order.js";
import type { Query } from "./parse.js";
import { isInside, overlapOf, type Span } from "./span.js";
import type { Use } from "./use.js";
import { useOfDependency, usesIn } from "./uses.js";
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
  /** For `eol`: the day on which support ended. */
  endOfLife?: string;
  /** For `eol`: why it fits, in words that can follow the name and version. */
  note?: string;
}

/** From the weakest to the strongest. */
export const FITS = ["no", "not recorded", "possible", "sure"] as const;

export type Fit = (typeof FITS)[number];

export interface Answer {
  fit: Fit;
  matches: Match[];
  possible: Match[];
}

export interface Context {
  vocabulary: Vocabulary;
  endOfLife: EndOfLife;
}

/** Gives a function that answers queries about these facts. Keep it to ask again: it prepares them once. */
export function prepareQueries(facts: Facts, { vocabulary, endOfLife }: Context): (query: Query) => Answer {
  let prepared: Use[] | undefined;
  function candidatesFor(query: Query): Use[] {
    if (query.kind === "dependency")
      return (facts.dependencies ?? []).filter(dependencyFilter(query.purlType, query.name)).map(useOfDependency);
    prepared ??= usesIn(facts, vocabulary);
    if (query.kind === "eol") return prepared.filter((use) => hasId(use) && !use.isVersionElsewhere);
    if (query.kind !== "term") return prepared.filter(({ kind, name }) => kind === query.kind && name === query.name);
    const isAnyVersion = query.bounds.length === 0;
    return prepared.filter(
      (use) => use.name === query.term.id && hasId(use) && (isAnyVersion || !use.isVersionElsewhere),
    );
  }

  return (query) => {
    const answer: Answer = { fit: "no", matches: [], possible: [] };
    for (const use of oncePerLine(candidatesFor(query))) {
      const verdict =
        query.kind === "eol" ? endOfLifeOf(use, endOfLife) : fitToBounds(use, "bounds" in query ? query.bounds : []);
      if (verdict) (verdict.isSure ? answer.matches : answer.possible).push(matchOf(use, verdict));
    }
    if (answer.matches.length > 0) return { ...answer, fit: "sure" };
    if (isUnrecorded(query, facts, answer, vocabulary)) return { fit: "not recorded", matches: [], possible: [] };
    return answer.possible.length > 0 ? { ...answer, fit: "possible" } : answer;
  };
}

/** How well a repository fits several queries at once. */
export function weakestFit(answers: readonly Answer[]): Fit {
  return FITS.find((fit) => answers.some((answer) => answer.fit === fit)) ?? "sure";
}

/** "axios 1.6.0", "axios ^1.6.0", "node 18+". The text is the repository's, so escape it before showing it. */
export function describeMatch({ kind, name, version, versionKind, declared, transitive, note }: Match): string {
  const isFirm = versionKind === "locked" || versionKind === "pinned";
  const shown = (isFirm ? undefined : declared) ?? (version && showVersion(version, versionKind));
  if (kind === "manager" || kind === "ecosystem") return `${kind} ${name}`;
  return [name, shown || "(no version stated)", transitive && "(transitive)", note].filter(Boolean).join(" ");
}

/** Many packages may have a thing from one line, as through a parent build file or a shared lock file. */
function oncePerLine(uses: readonly Use[]): Use[] {
  return firstOfEach(uses, ({ name, version, file, line }) => `${name}\0${version}\0${file}\0${line}`);
}

function hasId({ kind }: Use): boolean {
  return kind !== "manager" && kind !== "ecosystem";
}

/** Undefined if no version that the use allows is within the bounds. Sure if all are. */
function fitToBounds(use: Use, bounds: readonly Span[]): { isSure: boolean } | undefined {
  if (bounds.length === 0) return { isSure: true };
  const order = orderOf(use.purlType);
  const allowed = allowedSpans(use);
  if (!allowed.some((span) => overlapOf([span, ...bounds], order))) return undefined;
  return { isSure: allowed.every((span) => bounds.every((bound) => isInside(span, bound, order))) };
}

/** Whether the row was saved without the facts that could have made a sure match. */
function isUnrecorded(
  query: Query,
  { report, dependencies, ownTechnologies = [] }: Facts,
  found: Answer,
  vocabulary: Vocabulary,
): boolean {
  if (query.kind === "dependency") return dependencies === undefined;
  const isOfFirstRelease = isFromFirstRelease(report);
  if (query.kind === "eol") return isOfFirstRelease;
  if (query.kind !== "term") return isOfFirstRelease && !vocabulary.firstReleaseNames.includes(query.name);
  const { id, origin, isToolchain } = query.term;
  const isReported = report.technologies.some((technology) => technology.id === id);
  if (origin === "team" && !isReported) return !ownTechnologies.includes(id);
  if (!isOfFirstRelease) return false;
  // The first release read no toolchains, and no version from an image's tag.
  return isToolchain || (origin === "newer" && !isReported) || found.possible.some(({ version }) => !version);
}

function matchOf(use: Use, { endOfLife, note }: Partial<Verdict>): Match {
  const { kind, name, version, versionKind, declared, package: folder, isTransitive, file, line } = use;
  const transitive = isTransitive || undefined;
  return defined({
    kind,
    name,
    version,
    versionKind,
    declared,
    package: folder,
    transitive,
    file,
    line,
    endOfLife,
    note,
  });
}
