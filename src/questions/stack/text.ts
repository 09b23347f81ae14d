// The stack report for a terminal: one screen for an ordinary repository, and hardly more for a huge one.

import { firstOfEach, groupBy } from "../../base/collections.js";
import type { Diagnostic, Technology, ToolchainVersion } from "../../base/terms.js";
import { showVersion } from "../../base/versions.js";
import { firstFew } from "../../base/words.js";
import { toolchainName } from "../../readers/ecosystems/names.js";
import { diagnosticsSection, paragraph, safe, section, type Terminal, table, wrap } from "../../text/terminal.js";
import { commandLines, setupLines } from "./command-rows.js";
import { byImportance, frameworksAndToolkitsOf } from "./ranking.js";
import type { StackReport } from "./report.js";
import { labelled, marked, UNSURE } from "./rows.js";
import { distinctServices, mainToolchain, serviceName, toolchainsToInstall } from "./summary.js";
import { type Row, technologyRows } from "./technology-rows.js";

const BAR_WIDTH = 24;
const MOST_LANGUAGES = 4;
const MOST_LEFT_OUT = 3;
const SCREEN_LINES = 48;
const LEGEND = `${UNSURE} less sure: one kind of evidence, or not seen to run in CI on pull requests`;

/** How many lines a row of tools, or the list of packages or of conventions, may take. */
interface Room {
  tools: number;
  packages: number;
  conventions: number;
}

const AMPLE: Room = { tools: 2, packages: 8, conventions: 5 };
const TIGHT: Room = { tools: 1, packages: 5, conventions: 2 };

export function renderStack(report: StackReport, terminal: Terminal): string {
  const ample = linesOf(report, AMPLE, terminal);
  return `${(ample.length > SCREEN_LINES ? linesOf(report, TIGHT, terminal) : ample).join("\n")}\n`;
}

function linesOf(report: StackReport, room: Room, terminal: Terminal): string[] {
  const rows = technologyRows(report);
  const tools = rows.tools.flatMap(([label, all]) =>
    labelled(
      label,
      all.map((one) => marked(one.name, one.confidence, terminal)),
      room.tools,
      terminal,
    ),
  );
  const configFiles = paragraph(report.configFiles.map(safe), room.tools, terminal);
  const body = [
    ...section("Frameworks", frameworks(rows.frameworks, terminal), terminal),
    ...section("Setup", setupLines(report, terminal), terminal),
    ...section("Commands", commandLines(report, terminal), terminal),
    ...section("Tools", [...tools, ...toolchainsAndServices(report, room.tools, terminal)], terminal),
    ...section("Packages", packages(report, room.packages, terminal), terminal),
    ...section("Config files", configFiles, terminal),
    ...section("Conventions", conventions(report, room.conventions, terminal), terminal),
    ...diagnosticsSection(report.diagnostics.filter(couldChangeAnswer), terminal),
  ];
  const notes = [...leftOut(report), ...(body.some((line) => line.includes(UNSURE)) ? [LEGEND] : [])];
  return [
    headline(report, terminal),
    ...languageBar(report, terminal),
    ...body,
    ...(notes.length > 0 ? ["", ...notes.map(terminal.paint.dim)] : []),
  ];
}

/** With these, every file was read all the same. */
function couldChangeAnswer({ code }: Diagnostic): boolean {
  return code !== "git-failed" && code !== "name-not-utf8";
}

function leftOut({ leftOut = [] }: StackReport): string[] {
  const folders = firstFew(
    leftOut.map((folder) => `${safe(folder)}/`),
    MOST_LEFT_OUT,
  );
  return folders.length > 0 ? [`Left out as docs or examples: ${folders.join(", ")}. --all counts them.`] : [];
}

function headline(report: StackReport, { paint }: Terminal): string {
  if (report.ecosystem === null) return paint.bold("No product code found");
  const runtime = mainToolchain(report);
  const manager = report.toolchains?.find(({ id }) => id === report.packageManager && id !== runtime?.id);
  const versioned = (name: string, one?: ToolchainVersion): string =>
    paint.bold(name) + (one ? ` ${safe(showVersion(one.version, one.kind))}` : "");
  const runtimeName = runtime ? toolchainName(runtime.id) : report.ecosystem;
  const colour = { HIGH: paint.green, MEDIUM: paint.yellow, LOW: paint.red }[report.confidence];
  return [
    ...(runtimeName === report.ecosystem ? [] : [paint.bold(report.ecosystem)]),
    versioned(runtimeName, runtime),
    report.packageManager === null ? "no package manager" : versioned(report.packageManager, manager),
    ...(report.workspaceRoot ? [`in the workspace at ${report.workspaceRoot}`] : []),
    ...(report.isMonorepo ? ["monorepo"] : []),
    colour(`${report.confidence.toLowerCase()} confidence in ecosystem and manager`),
  ].join(paint.dim(" · "));
}

/** Each language has its own shade as well as its own colour, so the bar can be read without colour. */
function languageBar({ languages }: StackReport, { paint, width }: Terminal): string[] {
  const total = languages.reduce((sum, { files }) => sum + files, 0);
  const colours = [paint.cyan, paint.magenta, paint.yellow, paint.green];
  const shown = languages
    .slice(0, width < 100 ? MOST_LANGUAGES - 1 : MOST_LANGUAGES)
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

function frameworks(rows: readonly Row[], terminal: Terminal): string[] {
  const { paint } = terminal;
  const describe = ({ name, version, versionKind, variant, confidence }: Technology): string => {
    const shown = version ? `${name} ${paint.cyan(safe(showVersion(version, versionKind)))}` : name;
    return marked(shown, confidence, terminal) + (variant ? paint.dim(` (${variant})`) : "");
  };
  return rows.flatMap(([label, technologies]) => labelled(label, technologies.map(describe), 2, terminal));
}

/** Docs and examples that were not analysed have a line of their own, at the end. */
function packages(report: StackReport, most: number, terminal: Terminal): string[] {
  const all = report.packages.filter(({ kind, technologies }) => technologies || kind === "fixture");
  if (all.every(({ path }) => path === ".") && all.filter(({ kind }) => kind === "main").length < 2) return [];
  const chosen = new Set(byImportance(all.filter(({ kind }) => kind === "main")).slice(0, most));
  const shown = all.filter((one) => chosen.has(one));
  const starts = table(
    shown.map((one) => [safe(one.path), [one.ecosystem, one.packageManager].filter(Boolean).join(", ")]),
  );
  const column = Math.max(...starts.map(({ length }) => length)) + 2;
  const rows = shown.map((one, i) => {
    const [names = ""] = wrap(
      frameworksAndToolkitsOf(one).map(({ name }) => name),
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
  return [...rows, terminal.paint.dim(`  ${rows.length > 0 ? "and " : ""}${counts.join(", ")} (--json lists them)`)];
}

/** Lists one folder for each purpose: that of the most important package. */
function conventions(report: StackReport, most: number, { paint }: Terminal): string[] {
  const rows = firstOfEach(report.conventions, ({ purpose }) => purpose)
    .slice(0, most)
    .map(({ path, purpose }) => [`${safe(path)}/`, paint.dim(purpose)]);
  const more = report.conventions.length - rows.length;
  if (more > 0) rows.at(-1)?.push(paint.dim(`+${more} more`));
  return table(rows);
}

/** The toolchains that the first line lacks, and the services. */
function toolchainsAndServices(report: StackReport, most: number, terminal: Terminal): string[] {
  const shown = (name: string, version?: string, kind?: string): string =>
    safe(name) + (version ? ` ${terminal.paint.cyan(safe(showVersion(version, kind)))}` : "");
  const toolchains = toolchainsToInstall(report).filter(
    (one) => one !== mainToolchain(report) && one.id !== report.packageManager,
  );
  return [
    ...labelled(
      "Toolchain",
      toolchains.map(({ id, version, kind }) => shown(toolchainName(id), version, kind)),
      most,
      terminal,
    ),
    ...labelled(
      "Services",
      distinctServices(report).map(({ id, version }) => shown(serviceName(report, id) ?? id, version)),
      most,
      terminal,
    ),
  ];
}
