// A check for a terminal and for a pull request.

import { groupBy } from "../../base/collections.js";
import type { Diagnostic } from "../../base/terms.js";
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
import { fails } from "./judge.js";
import type { CheckReport, Finding } from "./report.js";

/** A pull request's comment or summary has a limit on its size. */
const MOST_IN_MARKDOWN = 50;

const HOW_TO_MEND = "Mend what was not read, or set it aside with `exclude` in stackprint.json or the rule's `except`.";

export function renderCheck(report: CheckReport, terminal: Terminal): string {
  const { paint } = terminal;
  const sections = (findings: Finding[], title: (rule: string) => string): string[] =>
    byRule(findings).flatMap(({ rule, reason, found }) => {
      const rows = found.map((one) => [paint.cyan(location(one)), safe(messageOf(one))]);
      return section(title(safe(rule)) + (reason ? `: ${safe(reason)}` : ""), table(rows), terminal);
    });
  const lines = [
    (fails(report) ? paint.red : paint.green)(headline(report)),
    ...sections(report.violations, (rule) => rule),
    ...sections(report.unread, (rule) => `${paint.red("Not checked:")} ${rule}`),
    ...(report.unread.length > 0 ? ["", HOW_TO_MEND] : []),
    ...sections(report.warnings, (rule) => `${paint.yellow("Warning:")} ${rule}`),
    ...sections(report.possible, (rule) => `${paint.yellow("Possible:")} ${rule}`),
    ...sections(report.excused, (rule) => `${paint.dim("Excused:")} ${rule}`),
    ...diagnosticsSection(otherDiagnostics(report), terminal),
    ...sourceOfDates(report, safe).map((line) => line && paint.dim(line)),
  ];
  return `${lines.join("\n")}\n`;
}

export function renderCheckMarkdown(report: CheckReport): string {
  const sections = (findings: Finding[], word: string): string[] =>
    byRule(findings).flatMap(({ rule, reason, found }) => {
      const items = found.map((one) => `${code(location(one))}: ${code(messageOf(one))}`);
      return listSection(
        `${word}: ${code(rule)}${reason ? ` (${code(reason)})` : ""}`,
        firstFew(items, MOST_IN_MARKDOWN),
      );
    });
  const diagnostics = otherDiagnostics(report).map((one) => code(describeDiagnostic(one)));
  const lines = [
    "## Rules",
    "",
    headline(report),
    ...sections(report.violations, "Broken"),
    ...sections(report.unread, "Not checked"),
    ...(report.unread.length > 0 ? ["", HOW_TO_MEND] : []),
    ...sections(report.warnings, "Warning"),
    ...sections(report.possible, "Possibly broken"),
    ...sections(report.excused, "Excused"),
    ...listSection("Diagnostics", firstFew(diagnostics, MOST_IN_MARKDOWN)),
    ...sourceOfDates(report, code),
  ];
  return `${lines.join("\n")}\n`;
}

function headline({ rules, violations, warnings, possible, unread, earlierViolations }: CheckReport): string {
  const noun = earlierViolations === undefined ? "violation" : "new violation";
  const found = violations.length > 0 ? plural(violations.length, noun) : `No ${noun}`;
  const others = [
    warnings.length > 0 && plural(warnings.length, "warning"),
    possible.length > 0 && `${possible.length} possible`,
  ].filter(Boolean);
  const unchecked = new Set(unread.map(({ rule }) => rule)).size;
  const sentences = [
    unchecked > 0 && `${plural(unchecked, "rule")} could not be checked in full.`,
    `${found} of ${plural(rules.length, "rule")}${unchecked > 0 ? " in what was read" : ""}${others.map((one) => `, and ${one}`).join("")}.`,
    earlierViolations ? `Not counted: ${earlierViolations} from before.` : "",
  ];
  return sentences.filter(Boolean).join(" ");
}

function messageOf({ message, until }: Finding): string {
  return until === undefined ? message : `${message} (excused until ${until})`;
}

/** Those that no finding has told already. */
function otherDiagnostics({ diagnostics, unread }: CheckReport): Diagnostic[] {
  return diagnostics.filter(({ file }) => !unread.some((finding) => finding.file === file));
}

function byRule(findings: readonly Finding[]): { rule: string; reason?: string; found: Finding[] }[] {
  const groups = groupBy(findings, ({ rule, reason }) => `${rule}\0${reason}`);
  return [...groups.values()].map((found) => ({ ...(found[0] as Finding), found }));
}

function sourceOfDates({ endOfLifeData: data }: CheckReport, quote: (text: string) => string): string[] {
  return data ? ["", `End-of-life dates: ${quote(data.source)}, as of ${data.date}.`] : [];
}
