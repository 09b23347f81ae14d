import { plural } from "../../base/words.js";
import { diagnosticsSection, location, safe, section, type Terminal, table, wrap } from "../../text/terminal.js";
import { BASES, TRAITS } from "./bases.js";
import type { ShadcnMigration, ShadcnReport, ShadcnVerdict } from "./report.js";

const MOST_PROJECTS = 20;
const BAR_WIDTH = 24;

export function renderShadcn(report: ShadcnReport, terminal: Terminal): string {
  const { migration, probe } = report;
  const lines = [
    ...headline(report, terminal),
    ...section(
      "Advice",
      report.advice.map((sentence) => `  ${safe(sentence)}`),
      terminal,
    ),
    ...section("Projects", projectRows(report, terminal), terminal),
    ...section("Evidence", evidenceRows(report, terminal), terminal),
    ...(migration ? migrationSections(migration, terminal) : []),
    ...section("Installed, by shadcn's CLI", paragraph(probe?.components.map(safe) ?? [], terminal), terminal),
    ...diagnosticsSection(report.diagnostics, terminal),
  ];
  return `${lines.join("\n")}\n`;
}

function nameOf(verdict: ShadcnVerdict): string {
  return verdict === "mixed" || verdict === "none" ? verdict : TRAITS[verdict].name;
}

function headline({ verdict, certain, scores, style, runner, probe }: ShadcnReport, { paint }: Terminal): string[] {
  const colour = verdict === "mixed" || !certain ? paint.yellow : verdict === "none" ? String : paint.green;
  const facts = [
    BASES.map((base) => `${TRAITS[base].name} ${scores[base]}`).join(", "),
    style !== null && `style ${safe(style)}${probe ? " (probed)" : ""}`,
    `runner ${runner}`,
  ];
  return [
    `${paint.bold(`shadcn/ui base: ${colour(nameOf(verdict))}`)}${certain ? "" : " (not certain)"}`,
    paint.dim(facts.filter(Boolean).join(" · ")),
  ];
}

function projectRows({ projects = [] }: ShadcnReport, { paint }: Terminal): string[] {
  const rows = projects
    .slice(0, MOST_PROJECTS)
    .map(({ path, verdict, style }) => [safe(path), nameOf(verdict), paint.dim(safe(style ?? ""))]);
  const more = projects.length - rows.length;
  return more > 0 ? [...table(rows), paint.dim(`  ${more} more in --json`)] : table(rows);
}

function evidenceRows({ evidence }: ShadcnReport, { paint }: Terminal): string[] {
  return table(
    evidence
      .toSorted((a, b) => Number(b.points > 0) - Number(a.points > 0))
      .map((one) => {
        const cells = [TRAITS[one.base].name, `+${one.points}`.padStart(3), location(one), safe(one.detail)];
        return one.points > 0 ? cells : cells.map(paint.dim);
      }),
  );
}

/** No file that is still to move is left out: that is the list to work through. */
function migrationSections({ target, done, remaining, files }: ShadcnMigration, terminal: Terminal): string[] {
  if (files.length === 0) return [];
  const { paint } = terminal;
  const { name } = TRAITS[target];
  const filled = Math.floor((BAR_WIDTH * done) / (done + remaining));
  const bar = paint.green("█".repeat(filled)) + paint.dim("░".repeat(BAR_WIDTH - filled));
  const rows = files
    .filter(({ base }) => base !== target)
    .map((one) => [location(one), paint.dim(TRAITS[one.base].name), primitivesOf(one, terminal)]);
  const moved = files.filter(({ base }) => base === target).map(({ file }) => safe(file));
  return [
    ...section(`Migration to ${name}`, [`  ${bar}  ${done} of ${plural(done + remaining, "file")} done`], terminal),
    ...section("Still to move", table(rows), terminal),
    ...section(`On ${name}`, paragraph(moved, terminal), terminal),
  ];
}

function primitivesOf({ primitives }: ShadcnMigration["files"][number], terminal: Terminal): string {
  const names = primitives.map(({ name, becomes }) => safe(becomes ? `${name} → ${becomes}` : name));
  return wrap(names, terminal.width / 2, 1, terminal).join("");
}

function paragraph(items: string[], terminal: Terminal): string[] {
  return wrap(items, terminal.width - 2, 4, terminal).map((line) => `  ${line}`);
}
