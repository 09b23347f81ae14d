import { groupBy } from "../../base/collections.js";
import { showVersion } from "../../base/versions.js";
import { plural } from "../../base/words.js";
import type { ListedDependency } from "../../inventory/dependencies.js";
import { toCsv } from "../../text/csv.js";
import { diagnosticsSection, location, safe, section, type Terminal, table } from "../../text/terminal.js";
import type { DependencyList } from "./index.js";

/** Kept for good; new ones go last. */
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
] as const;

export function renderDependencies({ dependencies, diagnostics }: DependencyList, terminal: Terminal): string {
  const { paint } = terminal;
  const row = (one: ListedDependency): string[] => [
    safe(one.name),
    paint.cyan(one.version === undefined ? "" : safe(showVersion(one.version, one.versionKind))),
    [one.scope === "development" && "development", !one.direct && "transitive"].filter(Boolean).join(", "),
    paint.dim(location(one)),
  ];
  const groups = groupBy(dependencies, (one) => `${safe(one.package)} (${/^pkg:([^/]+)/.exec(one.purl)?.[1]})`);
  const direct = dependencies.filter((one) => one.direct).length;
  const transitive = dependencies.length - direct;
  const lines = [
    paint.bold(
      `${direct} direct ${direct === 1 ? "dependency" : "dependencies"}${transitive > 0 ? `, and ${plural(transitive, "transitive one")}` : ""}`,
    ),
    ...[...groups].flatMap(([title, group]) => section(title, table(group.map(row)), terminal)),
    ...diagnosticsSection(diagnostics, terminal),
  ];
  return `${lines.join("\n")}\n`;
}

export function renderDependencyCsv({ dependencies }: DependencyList): string {
  return toCsv(COLUMNS, dependencies);
}
