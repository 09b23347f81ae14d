// The text of `fleet --uses`: the repositories that fit, each with its places.

import { append } from "../../../base/collections.js";
import { firstFew } from "../../../base/words.js";
import {
  describeDiagnostic,
  location,
  paragraph,
  safe,
  section,
  type Terminal,
  table,
} from "../../../text/terminal.js";
import { describeMatch, NOT_SAVED } from "../../query/answer.js";
import { counted, DIRECT_ONLY_NOTE, endOfLifeNote } from "../labels.js";
import { type FleetRow, type ScannedRow, strongestMatches, unreadBy } from "../row.js";
import type { Selection } from "../select.js";

const MOST_PLACES = 6;
const MOST_FILES = 3;
const LINES_OF_NAMES = 10;

/** `rows` are all of the fleet's. Of each, only a few lines are kept. */
export async function* renderMatches(
  rows: AsyncIterable<FleetRow>,
  selection: Selection,
  terminal: Terminal,
): AsyncGenerator<string> {
  const { paint } = terminal;
  const places = { sure: [] as string[][], possible: [] as string[][] };
  const unread = { all: [] as string[][], more: [] as string[][] };
  const unsaved = new Map<string, string[]>();
  const failed: string[][] = [];
  let isDirectOnly = false;
  async function* notingDirectOnly(): AsyncGenerator<FleetRow> {
    for await (const row of rows) {
      isDirectOnly ||= "report" in row && !row.transitive;
      yield row;
    }
  }
  for await (const row of selection.filter(notingDirectOnly())) {
    if (!("report" in row)) {
      failed.push([safe(row.repo), safe(row.error)]);
      continue;
    }
    const [name, gaps] = [safe(row.repo), unreadBy(row)];
    for (const { code, message } of gaps) if (code === NOT_SAVED) append(unsaved, message, name);
    const files = gaps.filter(({ code }) => code !== NOT_SAVED).map((one) => safe(describeDiagnostic(one)));
    const lines = firstFew(files, MOST_FILES).map((text, i) => [i === 0 ? name : "", text]);
    unread[row.fit === "not recorded" ? "all" : "more"].push(...lines);
    if (row.fit === "sure" || row.fit === "possible") places[row.fit].push(...placesOf(row, terminal));
  }

  const { counts, queries } = selection;
  const { context } = selection.asker;
  const total = Object.values(counts).reduce((sum, count) => sum + count, failed.length);
  const headline = [
    paint.bold(
      `${safe(queries.map(({ text }) => text).join(" and "))}: ${counts.sure} of ${counted(total, "repository")}`,
    ),
    counts.possible > 0 && paint.yellow(`${counts.possible} possible`),
    counts["not recorded"] > 0 && paint.yellow(`${counts["not recorded"]} not recorded`),
    failed.length > 0 && paint.red(`${failed.length} not read`),
  ];
  const names = (list: string[]): string[] => paragraph(list, LINES_OF_NAMES, terminal);
  const asks = (kind: string): boolean => queries.some((query) => query.kind === kind);
  const notes = [
    asks("dependency") && isDirectOnly && !context.transitive && DIRECT_ONLY_NOTE,
    asks("eol") && safe(endOfLifeNote(context.endOfLife)),
  ].flatMap((note) => (note ? paint.dim(note) : []));
  const lines = [
    headline.filter(Boolean).join(paint.dim(" · ")),
    ...section("Matches", table(places.sure), terminal),
    ...section("Possible: the version in use is not known well enough", table(places.possible), terminal),
    ...section("Not recorded: a match could be in what was not read", table(unread.all), terminal),
    ...[...unsaved].flatMap(([why, list]) => section(`Not recorded: ${safe(why)}`, names(list), terminal)),
    ...section("Read in part: there may be more matches", table(unread.more), terminal),
    ...section("Not read", table(failed), terminal),
    ...(notes.length > 0 ? ["", ...notes] : []),
  ];
  yield `${lines.join("\n")}\n`;
}

function placesOf(row: ScannedRow, { paint }: Terminal): string[][] {
  const lines = strongestMatches(row).flatMap((matches) => {
    const more = matches.length - MOST_PLACES;
    const shown = matches
      .slice(0, MOST_PLACES)
      .map((match) => [paint.dim(location(match)), safe(describeMatch(match))]);
    return more > 0 ? [...shown, [paint.dim(`and ${more} more`)]] : shown;
  });
  return lines.map((cells, i) => [i === 0 ? safe(row.repo) : "", ...cells]);
}
