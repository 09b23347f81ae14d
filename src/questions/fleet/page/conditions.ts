// What a view asks of each repository. The answers come from the query language. The shortcuts here only avoid asking
// about repositories that cannot fit.

import { unique } from "../../../base/collections.js";
import { FITS, type Fit, type Match, parseQuery, type Query } from "../../query/index.js";
import { strongestMatches } from "../row.js";
import type { Fleet } from "./fleet.js";
import type { Repository } from "./repository.js";

export interface Condition {
  fit(repository: Repository): Fit;
  /** Its sure places, or else its possible ones. Only asked of the repositories that are shown or saved. */
  matches(repository: Repository): Match[];
}

export function queryCondition(fleet: Fleet, query: Query): Condition {
  const matches = (repository: Repository): Match[] => {
    const answer = repository.ask(query);
    // With no version bound, list the places that state a version, and leave out packages that only import it.
    if (query.kind === "term" && query.bounds.length === 0) return repository.uses.get(query.term.id) ?? [];
    return answer.fit === "sure" ? answer.matches : answer.possible;
  };
  if (query.kind !== "dependency") return { matches, fit: (repository) => repository.ask(query).fit };
  const dependents = fleet.dependents(query.purlType, query.name);
  function fit(repository: Repository): Fit {
    const { stackprint, unread = [] } = repository.row;
    if (stackprint && unread.length === 0 && !dependents.has(repository)) return "no";
    return dependents.has(repository) && !("bounds" in query && query.bounds.length)
      ? "sure"
      : repository.ask(query).fit;
  }
  return { matches, fit };
}

/**
 * Fits a repository that has any of these ids. A search for one letter gives hundreds, so each repository is asked only
 * about the ids that it has.
 */
export function idsCondition(fleet: Fleet, queries: readonly (Query & { kind: "term" })[]): Condition {
  const byId = new Map(queries.map((query) => [query.term.id, queryCondition(fleet, query)]));
  // Also ask about one id that an old saved row may not have looked for, so that such a row is "not recorded".
  const unrecorded = queries.find(({ term }) => term.origin ?? term.isToolchain);
  function conditionFor(repository: Repository): Condition {
    const ids = unique([...repository.uses.keys(), unrecorded?.term.id ?? ""]);
    return anyOf(ids.flatMap((id) => byId.get(id) ?? []));
  }
  return { fit: (one) => conditionFor(one).fit(one), matches: (one) => conditionFor(one).matches(one) };
}

/** A repository whose name, or one of whose folders, has all of these parts. */
export function textCondition(parts: readonly string[], isNameOnly = false): Condition {
  const holds = (text: string, index: number): boolean =>
    (index === 0 || !isNameOnly) && parts.every((part) => text.includes(part));
  return { fit: ({ texts }) => (texts.some(holds) ? "sure" : "no"), matches: () => [] };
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
  return { fit, matches };
}

/** The repositories that a bar counts. `label` is that of one series. */
export function barCondition(fleet: Fleet, id: string, label: string | undefined): Condition {
  const matches = (repository: Repository): Match[] =>
    (repository.uses.get(id) ?? []).filter((use) => !label || fleet.series.labelOf(repository, use) === label);
  const number = /^\d{1,9}(?:\.\d{1,9})?/.exec(label ?? "")?.[0];
  const term = fleet.terms.get(id);
  const bounds = number === undefined ? [] : boundsOf(fleet, number);
  const isUnrecorded = (repository: Repository): boolean =>
    term !== undefined && repository.ask({ kind: "term", text: id, term, bounds }).fit === "not recorded";
  return { matches, fit: (one) => (matches(one).length > 0 ? "sure" : isUnrecorded(one) ? "not recorded" : "no") };
}

/** The answer that `fleet --uses` gave. */
export const SELECTED: Condition = {
  fit: ({ row }) => row.fit ?? "sure",
  matches: ({ row }) => strongestMatches(row).flat(),
};

/** Parses version bounds such as "<1.8", by putting a made-up name before them. Throws a QueryError. */
export function boundsOf({ context }: Fleet, written: string): (Query & { kind: "term" })["bounds"] {
  const query = parseQuery(`npm:any ${written}`, context.vocabulary);
  return "bounds" in query ? query.bounds : [];
}
