// A record for each repository and technology. The columns are kept for good; new ones go last.

import { groupBy, unique } from "../../../base/collections.js";
import { showVersion } from "../../../base/versions.js";
import { firstFew } from "../../../base/words.js";
import { toCsv } from "../../../text/csv.js";
import { describeDiagnostic, location } from "../../../text/terminal.js";
import { describeMatch } from "../../query/answer.js";
import { toolchainsToInstall } from "../../stack/summary.js";
import { type FleetRow, type ScannedRow, strongestMatches, unreadBy } from "../row.js";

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
  "manager",
  "toolchain",
  "versionKind",
] as const;

const PLAIN = [...COLUMNS, "unread"] as const;
const WITH_ANSWERS = [...COLUMNS, "fit", "matches", "unread"] as const;

/** A spreadsheet's cell has a limit on its length. */
const MOST_MATCHES = 50;

type CsvRecord = Partial<Record<(typeof WITH_ANSWERS)[number], string>>;

/** `hasAnswers` is for rows that come from --uses. */
export async function* renderCsv(rows: AsyncIterable<FleetRow>, hasAnswers = false): AsyncGenerator<string> {
  const columns = hasAnswers ? WITH_ANSWERS : PLAIN;
  let header = true;
  for await (const row of rows) {
    yield toCsv(
      columns,
      "report" in row
        ? recordsOf(hasAnswers ? row : { ...row, uses: undefined })
        : [{ repo: row.repo, error: row.error }],
      header,
    );
    header = false;
  }
  if (header) yield toCsv(columns, []);
}

/** A repository without technologies has a record too, so that every one is accounted for. */
function recordsOf(row: ScannedRow): CsvRecord[] {
  const { technologies, packages } = row.report;
  const shared = fieldsOfRepository(row);
  if (technologies.length === 0) return [shared];
  const places = groupBy(
    packages.flatMap(({ path, technologies = [] }) => technologies.map(({ id }) => ({ id, path }))),
    ({ id }) => id,
  );
  return technologies.map(({ id, name, category, version, versionKind, otherVersions, confidence, evidence }) => ({
    ...shared,
    id,
    name,
    category,
    version,
    other_versions: otherVersions?.join(" | "),
    confidence,
    packages: unique(places.get(id)?.map(({ path }) => path) ?? []).join(" | "),
    evidence: evidence[0] && location(evidence[0]),
    versionKind,
  }));
}

function fieldsOfRepository(row: ScannedRow): CsvRecord {
  const { packageManager, toolchains } = row.report;
  const installed = toolchainsToInstall(row.report);
  const matches = strongestMatches(row)
    .flat()
    .map((match) => `${describeMatch(match)} (${location(match)})`);
  const unread = row.uses ? unreadBy(row) : (row.unread ?? []);
  return {
    repo: row.repo,
    manager: packageManager ?? undefined,
    toolchain: toolchains
      ? installed.map(({ id, version, kind }) => `${id} ${showVersion(version, kind)}`).join(" | ")
      : "not recorded",
    fit: row.fit,
    matches: firstFew(matches, MOST_MATCHES).join(" | "),
    unread: firstFew(unread.map(describeDiagnostic), MOST_MATCHES).join(" | "),
  };
}
