// Parses the queries of --uses and --policy, and asks them of a fleet's rows.
import { readJsonFile } from "../../tree/named-file.js";
import { type Answer, type Context, prepareQueries } from "../query/answer.js";
import { builtInVocabulary } from "../query/built-in.js";
import { endOfLifeFor } from "../query/dates.js";
import { parseQuery, type Query, QueryError } from "../query/parse.js";
import type { Term } from "../query/vocabulary.js";
import type { ScannedRow } from "./row.js";

export interface AskOptions {
  on?: string;
  eolData?: string;
  transitive?: boolean;
}

export class Asker {
  /** For each unknown id, the error to throw unless some repository turns out to have it. */
  readonly #unknownIds = new Map<string, QueryError>();

  constructor(
    readonly context: Context,
    /** Some row may define more ids in its stackprint.json. */
    private readonly mayHaveOwnIds: boolean,
  ) {}

  /**
   * Puts off the error for an unknown id until all rows are seen: the id may come from a repository's stackprint.json,
   * or be a service's image. A likely typo fails at once if no row can define ids, which spares a whole scan.
   */
  parse(text: string): Query {
    const { vocabulary } = this.context;
    try {
      return parseQuery(text, vocabulary);
    } catch (error) {
      if (!(error instanceof QueryError) || error.unknownId === undefined) throw error;
      const id = error.unknownId;
      if (!/^[a-z][\w.-]*$/.test(id) || (error.suggestion && !this.mayHaveOwnIds)) throw error;
      this.#unknownIds.set(id, error);
      return parseQuery(text, { ...vocabulary, terms: [{ id, name: id }] });
    }
  }

  about(row: ScannedRow): (query: Query) => Answer {
    for (const id of this.#unknownIds.keys()) {
      const found = [...row.report.technologies, ...(row.report.services ?? [])];
      if (row.ownTechnologies?.includes(id) || found.some((one) => one.id === id)) this.#unknownIds.delete(id);
    }
    return prepareQueries(row, this.context);
  }

  /** Throws if a query has an id that no repository knew either. */
  finish(): void {
    for (const error of this.#unknownIds.values()) throw error;
  }
}

/** `own` are the technologies of --catalog and --policy. */
export async function askerOf(
  own: readonly Pick<Term, "id" | "name">[],
  { on, eolData, transitive = false }: AskOptions,
  mayHaveOwnIds: boolean,
): Promise<Asker> {
  const vocabulary = builtInVocabulary(own);
  const endOfLife = await endOfLifeFor(vocabulary, on, eolData === undefined ? undefined : await readJsonFile(eolData));
  return new Asker({ vocabulary, endOfLife, transitive }, mayHaveOwnIds);
}
