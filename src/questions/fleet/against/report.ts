import type { StackDiff } from "../../diff/report.js";
import type { Fit } from "../../query/answer.js";

/** A line of `fleet --against --format ndjson`. Every field here is kept for good. */
export interface ComparedRow {
  repo: string;
  /** `added` and `removed` are in only one of the two fleets. `unchanged` says nothing of what is in `notRecorded`. */
  status: "changed" | "unchanged" | "added" | "removed" | "not read";
  /** Why it was not read, then or now. */
  error?: string;
  commit?: { from: string | null; to: string | null };
  diff?: StackDiff;
  /** What could not be compared, because one side was saved without it. */
  notRecorded?: string[];
  /** With --uses: how well it fits the queries, on each side that has it. */
  fit?: { from?: Fit; to?: Fit };
}
