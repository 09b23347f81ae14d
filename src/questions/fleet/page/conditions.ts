// What a view asks of each repository. The answers come from the query language. The shortcuts here only avoid asking
// about repositories that cannot fit.

import type { Diagnostic } from "../../../base/terms.js";
import { fitOf, NOT_SAVED } from "../../query/answer.js";
import { type Answer, FITS, type Fit, type Match, parseQuery, type Query } from "../../query/index.js";
import { strongestMatches, unreadBy } from "../row.js";
import type { Fleet } from "./fleet.js";
import type { Repository } from "./repository.js";

export type TermQuery = Query & { kind: "term" };

export interface Condition {
  fit(repository: Repository): Fit;
  /** Its sure places, or else its possible ones. Only asked of the repositories that are shown or saved. */
  matches(repository: Repository): Match[];
  /** What could hold a match, and was not read or not saved. */
  unread(repository: Repository): Diagnostic[];
}

function conditionOf(answerOf: (repository: Repository) => Answer): Condition {
  return {
    fit: (repository) => answerOf(repository).fit,
    matches(repository) {
      const { fit, matches, possible } = answerOf(repository);
      return fit === "sure" ? matches : fit === "possible" ? possible : [];
    },
    unread: (repository) => (repository.hasGaps ? answerOf(repository).unread : []),
  };
}

export function queryCondition(fleet: Fleet, query: Query): Condition {
  const asked = conditionOf((repository) => repository.ask(query));
  // With no version bound, list the places that state a version, and leave out packages that only import it.
  if (query.kind === "term" && query.bounds.length === 0)
    return { ...asked, matches: ({ uses }) => uses.get(query.term.id) ?? [] };
  if (query.kind !== "dependency") return asked;
  const dependents = fleet.dependents(query.purlType, query.name);
  const isAnyVersion = query.bounds.length === 0;
  function fit(repository: Repository): Fit {
    if (!dependents.has(repository)) return repository.hasGaps ? asked.fit(repository) : "no";
    return isAnyVersion ? "sure" : asked.fit(repository);
  }
  return { ...asked, fit };
}

/** One technology or toolchain that is past its end of life: "python eol". */
export function endedCondition(query: TermQuery): Condition {
  return conditionOf((repository) => {
    const own = repository.ask(query);
    const isAmong = (places: Match[]) => (match: Match) =>
      places.some(({ name, version, file, line }) => {
        return name === match.name && version === match.version && file === match.file && line === match.line;
      });
    const { ended } = repository;
    const matches = ended.matches.filter(isAmong(own.matches));
    const possible = [...ended.matches, ...ended.possible]
      .filter(isAmong([...own.matches, ...own.possible]))
      .filter((match) => !matches.includes(match));
    // A saved row may have the technology, and lack the versions that tell whether it has ended.
    const unsaved = own.unread.length === 0 && own.fit !== "no" ? ended.unread.filter(isUnsaved) : [];
    const answer = { matches, possible, unread: [...own.unread, ...unsaved] };
    return { ...answer, fit: fitOf(answer) };
  });
}

export function isUnsaved({ code }: Diagnostic): boolean {
  return code === NOT_SAVED;
}

/** The repositories that surely do not fit. A doubt stays a doubt, and one that was not read fits nothing. */
export function without(condition: Condition): Condition {
  function fit(repository: Repository): Fit {
    const own = condition.fit(repository);
    if (own === "sure" || repository.error !== undefined) return "no";
    return own === "no" ? "sure" : own;
  }
  return { ...condition, fit };
}

/** A repository with source files in this language. */
export function languageCondition(language: string): Condition {
  const fit = ({ row }: Repository): Fit =>
    row.report.languages?.some(({ name }) => name === language) ? "sure" : "no";
  return { fit, matches: () => [], unread: () => [] };
}

/**
 * Fits a repository that has any of these ids. A search for one letter gives hundreds, so a repository is asked only
 * about the ids that it has, unless it has gaps.
 */
export function idsCondition(fleet: Fleet, queries: readonly TermQuery[]): Condition {
  const byId = new Map(queries.map((query) => [query.term.id, queryCondition(fleet, query)]));
  const all = anyOf([...byId.values()]);
  function conditionFor({ uses, hasGaps }: Repository): Condition {
    return hasGaps ? all : anyOf([...uses.keys()].flatMap((id) => byId.get(id) ?? []));
  }
  return { ...all, fit: (one) => conditionFor(one).fit(one), matches: (one) => conditionFor(one).matches(one) };
}

/** A repository whose name, or one of whose folders, has all of these parts. */
export function textCondition(parts: readonly string[], isNameOnly = false): Condition {
  const holds = (text: string, index: number): boolean =>
    (index === 0 || !isNameOnly) && parts.every((part) => text.includes(part));
  return { fit: ({ texts }) => (texts.some(holds) ? "sure" : "no"), matches: () => [], unread: () => [] };
}

export function anyOf(conditions: readonly Condition[]): Condition {
  function fit(repository: Repository): Fit {
    let best: Fit = "no";
    for (const condition of conditions) {
      const own = condition.fit(repository);
      if (own === "sure") return own;
      if (FITS.indexOf(own) > FITS.indexOf(best)) best = own;
    }
    return best;
  }
  function matches(repository: Repository): Match[] {
    const best = fit(repository);
    return conditions.filter((one) => one.fit(repository) === best).flatMap((one) => one.matches(repository));
  }
  return { fit, matches, unread: (repository) => conditions.flatMap((one) => one.unread(repository)) };
}

/** The repositories that a bar counts. `label` is that of one series. */
export function barCondition(fleet: Fleet, id: string, label: string | undefined): Condition {
  const matches = (repository: Repository): Match[] =>
    (repository.uses.get(id) ?? []).filter((use) => !label || fleet.series.labelOf(repository, use) === label);
  const number = /^\d{1,9}(?:\.\d{1,9})?/.exec(label ?? "")?.[0];
  const term = fleet.terms.get(id);
  const bounds = number === undefined ? [] : boundsOf(fleet, number);
  const asked = term && conditionOf((repository) => repository.ask({ kind: "term", text: id, term, bounds }));
  function fit(repository: Repository): Fit {
    if (matches(repository).length > 0) return "sure";
    return repository.hasGaps && asked?.fit(repository) === "not recorded" ? "not recorded" : "no";
  }
  return { fit, matches, unread: (repository) => asked?.unread(repository) ?? [] };
}

/** The answer that `fleet --uses` gave. */
export const SELECTED: Condition = {
  fit: ({ row }) => row.fit ?? "sure",
  matches: ({ row }) => strongestMatches(row).flat(),
  unread: ({ row }) => unreadBy(row),
};

/** Parses version bounds such as "<1.8", by putting a made-up name before them. Throws a QueryError. */
export function boundsOf({ context }: Fleet, written: string): TermQuery["bounds"] {
  const query = parseQuery(`npm:any ${written}`, context.vocabulary);
  return "bounds" in query ? query.bounds : [];
}
