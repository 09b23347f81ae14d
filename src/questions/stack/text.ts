// The stack report for a terminal: one screen for an ordinary repository, and hardly more for a huge one.
import { groupBy } from "../../base/collections.js";
import type { Role, Technology } from "../../base/terms.js";
import { plural } from "../../base/words.js";
import { diagnosticsSection, safe, section, type Terminal, table, wrap } from "../../text/terminal.js";
import { frameworksOf, mostTelling } from "./ranking.js";
import type { StackReport } from "./report.js";

const ROLE_LABELS: Record<Role, string> = {
  FRONTEND: "Front end",
  BACKEND: "Back end",
  FULLSTACK: "Full stack",
  META_FRAMEWORK: "Meta",
  STYLING: "Styling",
  DATABASE: "Database",
  STATE: "State",
  AUTH: "Auth",
};

/** Technologies without a role, by category. What is in none of these comes last, as "Also". */
const TOOL_ROWS: Record<string, string[]> = {
  Build: ["build", "monorepo"],
  Test: ["testing"],
  Lint: ["lint"],
  Deploy: ["hosting", "orchestration", "container", "infrastructure", "ci"],
  Data: ["data", "ai"],
};

const LABEL_WIDTH = 10;
const BAR_WIDTH = 24;
const MOST = { packages: 8, conventions: 5, languages: 4 };

export function renderStack(report: StackReport, terminal: Terminal): string {
  const lines = [
    headline(report, terminal),
    ...languageBar(report, terminal),
    ...section("Frameworks", frameworks(report, terminal), terminal),
    ...section("Tools", tools(report, terminal), terminal),
    ...section("Packages", packages(report, terminal), terminal),
    ...section(
      "Config files",
      wrap(report.configFiles.map(safe), terminal.width - 2, 2, terminal).map(indent),
      terminal,
    ),
    ...section("Conventions", conventions(report, terminal), terminal),
    ...section("Commands", commands(report, terminal), terminal),
    ...diagnosticsSection(report.diagnostics, terminal),
  ];
  return `${lines.join("\n")}\n`;
}

function indent(line: string): string {
  return `  ${line}`;
}

function headline(report: StackReport, { paint }: Terminal): string {
  if (report.ecosystem === null) return paint.bold("No package manifest or known source found");
  const runtime = report.packages.find(
    (one) => one.ecosystem === report.ecosystem && one.runtimeVersion,
  )?.runtimeVersion;
  const colour = { HIGH: paint.green, MEDIUM: paint.yellow, LOW: paint.red }[report.confidence];
  return [
    paint.bold(report.ecosystem) + (runtime ? ` ${safe(runtime)}` : ""),
    report.packageManager === null ? "no package manager" : paint.bold(report.packageManager),
    ...(report.isMonorepo ? ["monorepo"] : []),
    colour(`${report.confidence.toLowerCase()} confidence`),
  ].join(paint.dim(" · "));
}

/** Each language has its own shade as well as its own colour, so the bar can be read without colour. */
function languageBar({ languages }: StackReport, { paint, width }: Terminal): string[] {
  const total = languages.reduce((sum, { files }) => sum + files, 0);
  const colours = [paint.cyan, paint.magenta, paint.yellow, paint.green];
  const shown = languages
    .slice(0, width < 100 ? MOST.languages - 1 : MOST.languages)
    .map(({ name, files }, i) => ({
      name,
      share: files / total,
      shade: "█▓▒░".charAt(i),
      colour: colours[i] ?? paint.dim,
    }))
    .filter(({ share }) => share >= 0.01);
  if (shown.length === 0) return [];
  const bar = shown.map(({ share, shade, colour }) => colour(shade.repeat(Math.max(1, Math.round(share * BAR_WIDTH)))));
  const legend = shown.map(({ name, share, colour }) => `${colour(name)} ${Math.round(share * 100)}%`);
  return [`${bar.join("")}  ${legend.join("  ")}`];
}

function labelled(label: string, items: string[], terminal: Terminal): string[] {
  return wrap(items, terminal.width - LABEL_WIDTH - 4, 2, terminal).map(
    (line, i) => `  ${terminal.paint.dim((i === 0 ? label : "").padEnd(LABEL_WIDTH))}  ${line}`,
  );
}

function frameworks({ technologies }: StackReport, terminal: Terminal): string[] {
  const { paint } = terminal;
  const describe = ({ name, version, variant, confidence }: Technology): string => {
    const notes = [variant, confidence === "HIGH" ? undefined : confidence.toLowerCase()].filter(Boolean);
    return [name, version && paint.cyan(safe(version)), notes.length > 0 && paint.dim(`(${notes.join("; ")})`)]
      .filter(Boolean)
      .join(" ");
  };
  return Object.entries(ROLE_LABELS).flatMap(([role, label]) =>
    labelled(label, technologies.filter((technology) => technology.role === role).map(describe), terminal),
  );
}

function tools({ technologies }: StackReport, terminal: Terminal): string[] {
  const labels = Object.keys(TOOL_ROWS);
  const rows = groupBy(
    technologies.filter(({ role }) => role === undefined),
    ({ category }) => labels.find((label) => TOOL_ROWS[label]?.includes(category)) ?? "Also",
  );
  return [...labels, "Also"].flatMap((label) =>
    labelled(label, rows.get(label)?.map(({ name }) => name) ?? [], terminal),
  );
}

function packages({ packages: all }: StackReport, terminal: Terminal): string[] {
  if (all.length < 2 && (all[0]?.path ?? ".") === ".") return [];
  const chosen = new Set(mostTelling(all.filter(({ kind }) => kind === "main")).slice(0, MOST.packages));
  const shown = all.filter((one) => chosen.has(one));
  const starts = table(
    shown.map((one) => [safe(one.path), [one.ecosystem, one.packageManager].filter(Boolean).join(", ")]),
  );
  const column = Math.max(...starts.map(({ length }) => length)) + 2;
  const rows = shown.map((one, i) => {
    const [names = ""] = wrap(
      frameworksOf(one).map(({ name }) => name),
      terminal.width - column,
      1,
      terminal,
    );
    return `${starts[i]?.padEnd(column)}${names}`.trimEnd();
  });

  const rest = all.filter((one) => !chosen.has(one));
  if (rest.length === 0) return rows;
  const counts = [...groupBy(rest, ({ kind }) => (kind === "main" ? "more main" : kind))].map(
    ([kind, group]) => `${group.length} ${kind}`,
  );
  return [...rows, terminal.paint.dim(`  and ${counts.join(", ")} (${plural(all.length, "package")} in --json)`)];
}

function conventions(report: StackReport, { paint }: Terminal): string[] {
  const rows = report.conventions
    .slice(0, MOST.conventions)
    .map(({ path, purpose }) => [`${safe(path)}/`, paint.dim(purpose)]);
  const more = report.conventions.length - rows.length;
  return [...table(rows), ...(more > 0 ? [paint.dim(`  and ${more} more`)] : [])];
}

function commands(report: StackReport, { paint }: Terminal): string[] {
  if (
    Object.keys(report.commands).length === 0 &&
    report.packages.some((one) => Object.keys(one.commands ?? {}).length > 0)
  ) {
    return [paint.dim("  Each package has its own: scan its folder, or see --json")];
  }
  return Object.entries(report.commands).map(([job, command]) => {
    const rest = job === "add" ? paint.dim(" PACKAGE") : "";
    return `  ${paint.dim(job.padEnd(LABEL_WIDTH))}  ${paint.green(safe(command))}${rest}`;
  });
}
