// A record for each repository and technology. The columns are kept for good; new ones go last.

import { groupBy, unique } from "../../../base/collections.js";
import { toCsv } from "../../../text/csv.js";
import { location } from "../../../text/terminal.js";
import type { FleetRow } from "../row.js";

const COLUMNS = [
  "repo",
  "id",
  "name",
  "category",
  "version",
  "other_versions",
  "confidence",
  "packages",
  "evidence",
  "error",
] as const;

type CsvRecord = Partial<Record<(typeof COLUMNS)[number], string>>;

export async function* renderCsv(rows: AsyncIterable<FleetRow>): AsyncGenerator<string> {
  let header = true;
  for await (const row of rows) {
    yield toCsv(COLUMNS, recordsOf(row), header);
    header = false;
  }
  if (header) yield toCsv(COLUMNS, []);
}

/** A repository without technologies has a record too, so that every one is accounted for. */
function recordsOf(row: FleetRow): CsvRecord[] {
  const { repo } = row;
  if (!("report" in row)) return [{ repo, error: row.error }];
  const { technologies, packages } = row.report;
  if (technologies.length === 0) return [{ repo }];
  const places = groupBy(
    packages.flatMap(({ path, technologies = [] }) => technologies.map(({ id }) => ({ id, path }))),
    ({ id }) => id,
  );
  return technologies.map(({ id, name, category, version, otherVersions, confidence, evidence }) => ({
    repo,
    id,
    name,
    category,
    version,
    other_versions: otherVersions?.join(" | "),
    confidence,
    packages: unique(places.get(id)?.map(({ path }) => path) ?? []).join(" | "),
    evidence: evidence[0] && location(evidence[0]),
  }));
}
