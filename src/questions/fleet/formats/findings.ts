// The text and the CSV of `fleet --policy`.
import { append, groupBy } from "../../../base/collections.js";
import { firstFew, plural } from "../../../base/words.js";
import { toCsv } from "../../../text/csv.js";
import { location, safe, section, type Terminal, table } from "../../../text/terminal.js";
import { fails } from "../../check/judge.js";
import { FINDING_LISTS, type Finding, type Findings } from "../../check/report.js";
import { counted, endOfLifeNote } from "../labels.js";
import type { Policy } from "../policy.js";
import type { FleetRow } from "../row.js";

const MOST_PLACES = 3;
const TITLES = { violations: "Broken", unread: "Not checked", warnings: "Warning", possible: "Possible" };

/** Rule by rule. Of each row, only a few lines are kept. */
export async function* renderFindings(
  rows: AsyncIterable<FleetRow>,
  policy: Policy,
  terminal: Terminal,
): AsyncGenerator<string> {
  const { paint } = terminal;
  const byHeading = new Map<string, string[][][]>();
  const failed: string[][] = [];
  const counts = { all: 0, broken: 0, unchecked: 0, excused: 0 };
  for await (const row of rows) {
    counts.all++;
    if (!("report" in row)) failed.push([safe(row.repo), safe(row.error)]);
    if (!("report" in row) || !row.check) continue;
    if (fails(row.check)) counts[row.check.violations.length > 0 ? "broken" : "unchecked"]++;
    counts.excused += row.check.excused.length;
    for (const [list, title] of Object.entries(TITLES)) {
      const groups = groupBy(row.check[list as keyof Findings], ({ rule, reason }) => headingOf(title, rule, reason));
      for (const [heading, found] of groups) append(byHeading, heading, placesOf(row.repo, found, terminal));
    }
  }

  const passed = counts.all - counts.broken - counts.unchecked - failed.length;
  const headline = [
    paint.bold(`${plural(policy.rules.length, "rule")}: kept by ${passed} of ${counted(counts.all, "repository")}`),
    counts.broken > 0 && paint.red(`broken in ${counts.broken}`),
    counts.unchecked > 0 && paint.yellow(`not checked in ${counts.unchecked}`),
    failed.length > 0 && paint.red(`${failed.length} not read`),
    counts.excused > 0 && `${plural(counts.excused, "finding")} excused`,
  ];
  const headings = Object.values(TITLES).flatMap((title) =>
    policy.rules.map(({ name, reason }) => headingOf(title, name, reason)),
  );
  const asksEol = policy.rules.some(({ query }) => query.kind === "eol");
  const lines = [
    headline.filter(Boolean).join(paint.dim(" · ")),
    ...[...new Set(headings)].flatMap((heading) =>
      section(heading, table(byHeading.get(heading)?.flat() ?? []), terminal),
    ),
    ...section("Not read", table(failed), terminal),
    ...(asksEol ? ["", paint.dim(safe(endOfLifeNote(policy.asker.context.endOfLife)))] : []),
  ];
  yield `${lines.join("\n")}\n`;
}

function headingOf(title: string, rule: string, reason: string | undefined): string {
  return safe(`${title}: ${rule}${reason ? ` (${reason})` : ""}`);
}

function placesOf(repo: string, found: readonly Finding[], { paint }: Terminal): string[][] {
  const places = firstFew(found.map(location), MOST_PLACES);
  return places.map((place, i) => [
    i === 0 ? safe(repo) : "",
    paint.dim(place),
    i < MOST_PLACES ? safe(found[i]?.message ?? "") : "",
  ]);
}

const COLUMNS = ["repo", "result", "finding", "rule", "file", "line", "message", "reason", "until"] as const;

/** A record for each finding, and one for a repository with none. */
export async function* renderFindingsCsv(rows: AsyncIterable<FleetRow>): AsyncGenerator<string> {
  yield toCsv(COLUMNS, []);
  for await (const row of rows) yield toCsv(COLUMNS, recordsOf(row), false);
}

function recordsOf(row: FleetRow): Partial<Record<(typeof COLUMNS)[number], unknown>>[] {
  if (!("report" in row)) return [{ repo: row.repo, result: "not read", message: row.error }];
  const { repo, check } = row;
  const result = check && fails(check) ? "fail" : "pass";
  const records = FINDING_LISTS.flatMap((finding) =>
    (check?.[finding] ?? []).map((one) => ({ ...one, repo, result, finding })),
  );
  return records.length > 0 ? records : [{ repo, result }];
}
