// `fleet --uses`: which repositories fit some queries, and where.
import { readJsonFile } from "../../tree/named-file.js";
import { type Context, type Fit, prepareQueries, weakestFit } from "../query/answer.js";
import { builtInVocabulary } from "../query/built-in.js";
import { endOfLifeFor } from "../query/dates.js";
import { parseQuery, type Query, QueryError } from "../query/parse.js";
import type { Term, Vocabulary } from "../query/vocabulary.js";
import type { FleetRow, QueryAnswer, ScannedRow } from "./row.js";

export interface SelectOptions {
  on?: string;
  eolData?: string;
  transitive?: boolean;
}

export class Selection {
  /** How many of the rows that `filter` has seen fit how well. */
  readonly counts: Record<Fit, number> = { sure: 0, possible: 0, "not recorded": 0, no: 0 };

  constructor(
    readonly queries: readonly Query[],
    readonly context: Context,
    /** For each unknown id, the error to throw unless some repository turns out to have it. */
    private readonly unknownIds: Map<string, QueryError>,
  ) {}

  answer(row: ScannedRow): { fit: Fit; uses: QueryAnswer[] } {
    for (const id of this.unknownIds.keys()) {
      const found = [...row.report.technologies, ...(row.report.services ?? [])];
      if (row.ownTechnologies?.includes(id) || found.some((one) => one.id === id)) this.unknownIds.delete(id);
    }
    const ask = prepareQueries(row, this.context);
    const uses = this.queries.map((query) => ({ query: query.text, ...ask(query) }));
    return { fit: weakestFit(uses), uses };
  }

  /** Drops the repositories that surely do not fit, and gives the others their answers. */
  async *filter(rows: AsyncIterable<FleetRow>): AsyncGenerator<FleetRow> {
    for await (const row of rows) {
      if (!("report" in row)) {
        yield row;
        continue;
      }
      const { fit, uses } = this.answer(row);
      this.counts[fit]++;
      if (fit !== "no") yield { ...row, fit, uses };
    }
    this.finish();
  }

  /** Throws if a query has an id that no repository knew either. */
  finish(): void {
    for (const error of this.unknownIds.values()) throw error;
  }
}

/**
 * `own` are the technologies of --catalog. `mayHaveOwnIds` says that some row may define more in its stackprint.json.
 */
export async function selectionOf(
  texts: readonly string[],
  own: readonly Pick<Term, "id" | "name">[],
  { on, eolData, transitive = false }: SelectOptions,
  mayHaveOwnIds: boolean,
): Promise<Selection> {
  const vocabulary = builtInVocabulary(own);
  const unknownIds = new Map<string, QueryError>();
  const queries = texts.map((text) => parseOrDefer(text, vocabulary, unknownIds, mayHaveOwnIds));
  const endOfLife = await endOfLifeFor(vocabulary, on, eolData === undefined ? undefined : await readJsonFile(eolData));
  return new Selection(queries, { vocabulary, endOfLife, transitive }, unknownIds);
}

/**
 * Parses a query, and puts off the error for an unknown id until all rows are seen: the id may come from a repository's
 * stackprint.json, or be a service's image. A likely typo fails at once if no row can define ids, which spares a whole
 * scan.
 */
function parseOrDefer(
  text: string,
  vocabulary: Vocabulary,
  unknownIds: Map<string, QueryError>,
  mayHaveOwnIds: boolean,
): Query {
  try {
    return parseQuery(text, vocabulary);
  } catch (error) {
    if (!(error instanceof QueryError) || error.unknownId === undefined) throw error;
    const id = error.unknownId;
    if (!/^[a-z][\w.-]*$/.test(id) || (error.suggestion && !mayHaveOwnIds)) throw error;
    unknownIds.set(id, error);
    return parseQuery(text, { ...vocabulary, terms: [{ id, name: id }] });
  }
}
