import { diagnosticsSection, location, paragraph, safe, section, type Terminal, table } from "../../text/terminal.js";
import { BASES, TRAITS } from "./bases.js";
import { migrationSections } from "./migration/text.js";
import type { ShadcnReport, ShadcnVerdict } from "./report.js";

const MOST_PROJECTS = 20;

export function renderShadcn(report: ShadcnReport, terminal: Terminal): string {
  const { migration, probe } = report;
  const installed = paragraph(probe?.components.map(safe) ?? [], Number.POSITIVE_INFINITY, terminal);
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
    ...section("Installed, by shadcn's CLI", installed, terminal),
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
