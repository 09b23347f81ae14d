// `fleet --against`: pairs each repository with its row in a saved fleet, by name.
import { deflateRawSync, inflateRawSync } from "node:zlib";
import { defined } from "../../../base/collections.js";
import type { Fit } from "../../query/answer.js";
import { repositoryKey } from "../labels.js";
import type { FleetRow } from "../row.js";
import type { Selection } from "../select.js";
import { compareRows } from "./compare.js";
import type { ComparedRow } from "./report.js";

/** A line for each of `rows`, and then for each that only `saved` has. A selection keeps those that fit on either side. */
export async function* compareFleets(
  saved: AsyncIterable<FleetRow>,
  rows: AsyncIterable<FleetRow>,
  selection?: Selection,
): AsyncGenerator<ComparedRow> {
  const earlier = new Map<string, string>();
  for await (const row of saved) earlier.set(repositoryKey(row.repo), pack(row));
  const unpaired = new Set(earlier.keys());

  const fitOf = (row: FleetRow | undefined): Fit | undefined =>
    row && "report" in row ? selection?.answer(row).fit : undefined;
  function* compared(repo: string, before: FleetRow | undefined, now: FleetRow | undefined): Generator<ComparedRow> {
    const fit = selection && defined({ from: fitOf(before), to: fitOf(now) });
    const isRead = [before, now].every((row) => !row || "report" in row);
    if (fit && isRead && Object.values(fit).every((side) => side === "no")) return;
    yield defined({ ...statusOf(repo, before, now), fit });
  }

  for await (const row of rows) {
    unpaired.delete(repositoryKey(row.repo));
    yield* compared(row.repo, unpack(earlier.get(repositoryKey(row.repo))), row);
  }
  for (const key of unpaired) {
    const before = unpack(earlier.get(key));
    yield* compared(before?.repo ?? key, before, undefined);
  }
  selection?.asker.finish();
}

function statusOf(repo: string, before: FleetRow | undefined, now: FleetRow | undefined): ComparedRow {
  if (now && !("report" in now)) return { repo, status: "not read", error: now.error };
  if (before && !("report" in before))
    return { repo, status: "not read", error: `in the saved fleet: ${before.error}` };
  return before && now ? compareRows(before, now) : { repo, status: now ? "added" : "removed" };
}

/**
 * The whole saved fleet is kept in memory, so each row is compressed. It is kept as a string, because zlib's buffer is
 * a slice of a larger one, which it would keep alive.
 */
function pack(row: FleetRow): string {
  return deflateRawSync(JSON.stringify(row), { level: 1 }).toString("latin1");
}

function unpack(packed: string | undefined): FleetRow | undefined {
  return packed === undefined ? undefined : JSON.parse(inflateRawSync(Buffer.from(packed, "latin1")).toString());
}
