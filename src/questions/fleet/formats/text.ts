// Who uses what at which version, by category.

import { groupBy, unique } from "../../../base/collections.js";
import { firstFew } from "../../../base/words.js";
import { CATEGORIES } from "../../../catalog/signature.js";
import { safe, section, type Terminal, table, wrap } from "../../../text/terminal.js";
import { categoryLabel, counted } from "../labels.js";
import type { FleetRow } from "../row.js";
import { ECOSYSTEM, type Series, type Tally, tally } from "../tally.js";

const WIDTH = { name: 24, version: 10 };
const MOST_FILES = 3;
const LINES_OF_NAMES = 2;

export async function* renderText(rows: AsyncIterable<FleetRow>, terminal: Terminal): AsyncGenerator<string> {
  const { tallies, total, unread, readInPart, empty } = await tally(rows);
  const byCategory = groupBy(tallies, ({ subject }) => subject.category);
  const failed = unread.map(({ repo, error }) => [safe(repo), safe(error)]);
  const headline = [
    terminal.paint.bold(counted(total, "repository")),
    counted(tallies.length - (byCategory.get(ECOSYSTEM)?.length ?? 0), "technology"),
    ...(readInPart.length > 0 ? [terminal.paint.yellow(`${readInPart.length} read in part`)] : []),
    ...(failed.length > 0 ? [terminal.paint.red(`${failed.length} not read`)] : []),
  ];
  const digits = String(total).length;
  const lines = [
    headline.join(terminal.paint.dim(" · ")),
    // A saved report may have categories that this release does not know.
    ...unique([ECOSYSTEM, ...CATEGORIES, ...byCategory.keys()]).flatMap((category) => {
      const lines = byCategory.get(category)?.flatMap((one) => tallyLines(one, digits, terminal));
      return section(safe(categoryLabel(category)), lines ?? [], terminal);
    }),
    ...section("Nothing found", table(empty.map((name) => [safe(name)])), terminal),
    ...section(
      "Read in part: these could hold more",
      table(readInPart.map(({ repo, files }) => [safe(repo), safe(firstFew(files, MOST_FILES).join(", "))])),
      terminal,
    ),
    ...section("Not read", table(failed), terminal),
  ];
  yield `${lines.join("\n")}\n`;
}

/** For each series: its version, how many repositories are on it, and their names. */
function tallyLines({ subject, series }: Tally, digits: number, terminal: Terminal): string[] {
  const margin = WIDTH.name + WIDTH.version + digits + 8;
  return series.flatMap((one, i) => {
    const start = [
      (i === 0 ? safe(subject.name) : "").padEnd(WIDTH.name),
      terminal.paint.cyan(safe(versionLabel(one)).padEnd(WIDTH.version)),
      terminal.paint.dim(String(one.repositories.length).padStart(digits)),
    ];
    return wrap(one.repositories.map(safe), terminal.width - margin, LINES_OF_NAMES, terminal).map((line, j) =>
      j === 0 ? `  ${[...start, line].join("  ")}` : " ".repeat(margin) + line,
    );
  });
}

/** The whole version where all repositories have the same one, and otherwise "17.x". */
function versionLabel({ label, versions: [only, ...others] }: Series): string {
  if (label === undefined) return "-";
  if (label.endsWith("+")) return label;
  return only !== undefined && others.length === 0 && only.length <= WIDTH.version ? only : `${label}.x`;
}
