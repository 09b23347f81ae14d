// A check for a terminal and for a pull request.

import { groupBy } from "../../base/collections.js";
import { meansUnread } from "../../base/diagnostics.js";
import { firstFew, plural } from "../../base/words.js";
import { code, listSection } from "../../text/markdown.js";
import {
  describeDiagnostic,
  diagnosticsSection,
  location,
  safe,
  section,
  type Terminal,
  table,
} from "../../text/terminal.js";
import type { CheckReport, Finding } from "./report.js";

/** A pull request's comment or summary has a limit on its size. */
const MOST_IN_MARKDOWN = 50;

export function renderCheck(report: CheckReport, terminal: Terminal): string {
  const { paint } = terminal;
  const sections = (findings: Finding[], title: (rule: string) => string): string[] =>
    byRule(findings).flatMap(({ rule, reason, found }) => {
      const rows = found.map((one) => [paint.cyan(location(one)), safe(one.message)]);
      return section(title(safe(rule)) + (reason ? `: ${safe(reason)}` : ""), table(rows), terminal);
    });
  const lines = [
    (report.violations.length > 0 ? paint.red : paint.green)(headline(report)),
    ...sections(report.violations, (rule) => rule),
    ...sections(report.possible, (rule) => `${paint.yellow("Possible:")} ${rule}`),
    ...diagnosticsSection(report.diagnostics, terminal),
    ...sourceOfDates(report, safe).map((line) => line && paint.dim(line)),
  ];
  return `${lines.join("\n")}\n`;
}

export function renderCheckMarkdown(report: CheckReport): string {
  const sections = (findings: Finding[], word: string): string[] =>
    byRule(findings).flatMap(({ rule, reason, found }) => {
      const items = found.map((one) => `${code(location(one))}: ${code(one.message)}`);
      return listSection(
        `${word}: ${code(rule)}${reason ? ` (${code(reason)})` : ""}`,
        firstFew(items, MOST_IN_MARKDOWN),
      );
    });
  const diagnostics = report.diagnostics.map((one) => code(describeDiagnostic(one)));
  const lines = [
    "## Rules",
    "",
    headline(report),
    ...sections(report.violations, "Broken"),
    ...sections(report.possible, "Possibly broken"),
    ...listSection("Diagnostics", firstFew(diagnostics, MOST_IN_MARKDOWN)),
    ...sourceOfDates(report, code),
  ];
  return `${lines.join("\n")}\n`;
}

function headline({ rules, violations, possible, earlierViolations, diagnostics }: CheckReport): string {
  const noun = earlierViolations === undefined ? "violation" : "new violation";
  const found = violations.length > 0 ? plural(violations.length, noun) : `No ${noun}`;
  const sentences = [
    `${found} of ${plural(rules.length, "rule")}${possible.length > 0 ? `, and ${possible.length} possible` : ""}.`,
    earlierViolations ? `Not counted: ${earlierViolations} from before.` : "",
    diagnostics.some(meansUnread) ? "Some files could not be read, so there may be more." : "",
  ];
  return sentences.filter(Boolean).join(" ");
}

function byRule(findings: readonly Finding[]): { rule: string; reason?: string; found: Finding[] }[] {
  return [...groupBy(findings, ({ rule }) => rule)].map(([rule, found]) => ({ rule, reason: found[0]?.reason, found }));
}

function sourceOfDates({ endOfLifeData: data }: CheckReport, quote: (text: string) => string): string[] {
  return data ? ["", `End-of-life dates: ${quote(data.source)}, as of ${data.date}.`] : [];
}
