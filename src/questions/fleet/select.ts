// `fleet --uses`: which repositories fit some queries, and where.
import { type Fit, weakestFit } from "../query/answer.js";
import type { Query } from "../query/parse.js";
import type { Asker } from "./asker.js";
import type { FleetRow, QueryAnswer, ScannedRow } from "./row.js";

export class Selection {
  /** How many of the rows that `filter` has seen fit how well. */
  readonly counts: Record<Fit, number> = { sure: 0, possible: 0, "not recorded": 0, no: 0 };
  readonly queries: readonly Query[];

  constructor(
    texts: readonly string[],
    readonly asker: Asker,
  ) {
    this.queries = texts.map((text) => asker.parse(text));
  }

  answer(row: ScannedRow): { fit: Fit; uses: QueryAnswer[] } {
    const ask = this.asker.about(row);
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
    this.asker.finish();
  }
}
