// Who uses what at which version, by category.

import { groupBy, unique } from "../../../base/collections.js";
import { CATEGORIES } from "../../../catalog/signature.js";
import { safe, section, type Terminal, table, wrap } from "../../../text/terminal.js";
import { categoryLabel, counted } from "../labels.js";
import type { FleetRow } from "../row.js";
import { ECOSYSTEM, type Repository, type Subject, takeStock } from "../stock.js";
import { type Major, NO_VERSION, type Tally, tally } from "../tally.js";

const WIDTH = { name: 24, version: 10 };
const LINES_OF_NAMES = 2;

export async function* renderText(rows: AsyncIterable<FleetRow>, terminal: Terminal): AsyncGenerator<string> {
  const subjects = new Map<string, Subject>();
  const repositories: Repository[] = [];
  for await (const row of rows) repositories.push(takeStock(row, subjects));

  const tallies = tally(subjects.values(), repositories);
  const byCategory = groupBy(tallies, ({ subject }) => subject.category);
  const failed = repositories.flatMap(({ name, error }) => (error === undefined ? [] : [[safe(name), safe(error)]]));
  const bare = repositories.filter(({ uses, error }) => uses.length === 0 && error === undefined);
  const headline = [
    terminal.paint.bold(counted(repositories.length, "repository")),
    counted(tallies.length - (byCategory.get(ECOSYSTEM)?.length ?? 0), "technology"),
    ...(failed.length > 0 ? [terminal.paint.red(`${failed.length} not read`)] : []),
  ];
  const digits = String(repositories.length).length;
  const lines = [
    headline.join(terminal.paint.dim(" · ")),
    // A saved report may have categories that this release does not know.
    ...unique([ECOSYSTEM, ...CATEGORIES, ...byCategory.keys()]).flatMap((category) => {
      const lines = byCategory.get(category)?.flatMap((one) => tallyLines(one, digits, terminal));
      return section(safe(categoryLabel(category)), lines ?? [], terminal);
    }),
    ...section("Nothing found", table(bare.map(({ name }) => [safe(name)])), terminal),
    ...section("Not read", table(failed), terminal),
  ];
  yield `${lines.join("\n")}\n`;
}

/** For each major: its version, how many repositories are on it, and their names. */
function tallyLines({ subject, majors }: Tally, digits: number, terminal: Terminal): string[] {
  const margin = WIDTH.name + WIDTH.version + digits + 8;
  return majors.flatMap((major, i) => {
    const start = [
      (i === 0 ? safe(subject.name) : "").padEnd(WIDTH.name),
      terminal.paint.cyan(safe(versionLabel(major)).padEnd(WIDTH.version)),
      terminal.paint.dim(String(major.repositories.length).padStart(digits)),
    ];
    const names = major.repositories.map(({ name }) => safe(name));
    return wrap(names, terminal.width - margin, LINES_OF_NAMES, terminal).map((line, j) =>
      j === 0 ? `  ${[...start, line].join("  ")}` : " ".repeat(margin) + line,
    );
  });
}

function versionLabel({ major, versions: [only, ...others] }: Major): string {
  if (major === NO_VERSION) return "-";
  if (major.endsWith("+")) return major;
  return only !== undefined && others.length === 0 && only.length <= WIDTH.version ? only : `${major}.x`;
}
