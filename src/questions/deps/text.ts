import { groupBy } from "../../base/collections.js";
import type { ListedDependency } from "../../base/terms.js";
import { showVersion } from "../../base/versions.js";
import { plural } from "../../base/words.js";
import { toCsv } from "../../text/csv.js";
import { diagnosticsSection, location, safe, section, type Terminal, table } from "../../text/terminal.js";
import type { DependencyList } from "./index.js";

/** Users' scripts rely on these columns and their order, so add new ones at the end. */
const COLUMNS = [
  "name",
  "purl",
  "package",
  "declared",
  "version",
  "versionKind",
  "scope",
  "direct",
  "file",
  "line",
  "via",
] as const;

export function renderDependencies({ dependencies, diagnostics }: DependencyList, terminal: Terminal): string {
  const { paint } = terminal;
  const row = (one: ListedDependency): string[] => [
    safe(one.name),
    paint.cyan(one.version === undefined ? "" : safe(showVersion(one.version, one.versionKind))),
    [one.scope === "development" && "development", !one.direct && "transitive"].filter(Boolean).join(", "),
    paint.dim(location(one)),
    ...(one.via ? [safe(`via ${one.via.join(" > ")}`)] : []),
  ];
  const groups = groupBy(dependencies, (one) => `${safe(one.package)} (${/^pkg:([^/]+)/.exec(one.purl)?.[1]})`);
  const direct = dependencies.filter((one) => one.direct).length;
  const transitive = dependencies.length - direct;
  const headline = [`${direct} direct ${direct === 1 ? "dependency" : "dependencies"}`];
  if (transitive > 0) headline.push(`and ${plural(transitive, "transitive one")}`);
  const lines = [
    paint.bold(headline.join(", ")),
    ...[...groups].flatMap(([title, group]) => section(title, table(group.map(row)), terminal)),
    ...diagnosticsSection(diagnostics, terminal),
  ];
  return `${lines.join("\n")}\n`;
}

export function renderDependencyCsv({ dependencies }: DependencyList): string {
  return toCsv(
    COLUMNS,
    dependencies.map((one) => ({ ...one, via: one.via?.join(" > ") })),
  );
}
