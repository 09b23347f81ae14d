// A comparison with a saved fleet, for a terminal.

import { append } from "../../../base/collections.js";
import { firstFew } from "../../../base/words.js";
import { paragraph, safe, section, type Terminal, table } from "../../../text/terminal.js";
import { changeGroups } from "../../diff/groups.js";
import { counted } from "../labels.js";
import type { ComparedRow } from "./report.js";

const MOST_ITEMS = 8;
const LINES_OF_NAMES = 10;
const FIT_WORDS = { sure: "matches", possible: "possible", "not recorded": "not recorded", no: "does not match" };

export async function* renderComparison(rows: AsyncIterable<ComparedRow>, terminal: Terminal): AsyncGenerator<string> {
  const { paint } = terminal;
  const byStatus = new Map<ComparedRow["status"], string[]>();
  const unrecorded = new Map<string, string[]>();
  const changes: string[] = [];
  const failed: string[][] = [];
  for await (const row of rows) {
    const name = safe(row.repo);
    append(byStatus, row.status, name);
    if (row.notRecorded) append(unrecorded, row.notRecorded.join(", "), name);
    if (row.error !== undefined) failed.push([name, safe(row.error)]);
    if (row.status === "changed") changes.push(section(name, changeLines(row, terminal), terminal).join("\n"));
  }

  const total = [...byStatus.values()].flat().length;
  const counts = (["changed", "unchanged", "added", "removed", "not read"] as const).flatMap((status) =>
    byStatus.has(status) ? `${byStatus.get(status)?.length} ${status}` : [],
  );
  const names = (title: string, list: string[] = []): string[] =>
    section(title, paragraph(list, LINES_OF_NAMES, terminal), terminal);
  const lines = [
    [paint.bold(counted(total, "repository")), ...counts].join(paint.dim(" · ")),
    ...changes,
    ...names("Added to the fleet", byStatus.get("added")),
    ...names("Removed from the fleet", byStatus.get("removed")),
    ...names("Unchanged", byStatus.get("unchanged")),
    ...[...unrecorded].flatMap(([what, list]) => names(`Not recorded, so not compared: ${what}`, list)),
    ...section("Not read", table(failed), terminal),
  ];
  yield `${lines.join("\n")}\n`;
}

function changeLines({ diff, fit }: ComparedRow, { paint }: Terminal): string[] {
  // Even a technology's name comes from a saved file here, so each whole item is escaped below.
  const lists = diff ? changeGroups(diff, { code: String, version: String }) : [];
  const rows = lists.flatMap(({ title, colour, items }) =>
    firstFew(items, MOST_ITEMS).map((item, i) => [i === 0 ? paint.dim(title) : "", paint[colour](safe(item))]),
  );
  const moved = fit?.from && fit.to && fit.from !== fit.to && `${FIT_WORDS[fit.from]} → ${FIT_WORDS[fit.to]}`;
  return table(moved ? [[paint.dim("Query"), moved], ...rows] : rows);
}
