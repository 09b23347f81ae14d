// The text report's setup and commands. A command is never broken across lines, so that it can be copied.

import { groupBy } from "../../base/collections.js";
import type { Location, Task } from "../../base/terms.js";
import { location, safe, type Terminal } from "../../text/terminal.js";
import type { StackReport } from "./report.js";
import { LABEL_WIDTH, labelled, marked } from "./rows.js";
import { commandRows, furtherPrerequisites, isOnlyInstall, NOTE_WORDS } from "./summary.js";

/** The sources stand in one column, which a command longer than this does not widen. */
const WIDEST_ALIGNED = 50;
/** A narrower terminal gets each note as one word. */
const WIDE = 100;

interface CommandRow {
  label: string;
  command: string;
  source: string;
}

export function setupLines(report: StackReport, terminal: Terminal): string[] {
  const { setup = [], environment = [] } = report;
  const needs = furtherPrerequisites(report);
  const steps = isOnlyInstall(report) ? [] : setup;
  return [
    ...labelled(
      "needs",
      needs.map(
        ({ name, onlyFor }) => safe(name) + (onlyFor ? terminal.paint.dim(` (for ${onlyFor.join(", ")})`) : ""),
      ),
      2,
      terminal,
    ),
    ...aligned(
      steps.map((step) => ({ label: step.kind, command: step.command, source: shortLocation(step) })),
      terminal,
    ),
    ...labelled(
      "CI sets",
      environment.map(({ name, value }) => safe(value === undefined ? name : `${name}=${value}`)),
      2,
      terminal,
    ),
  ];
}

export function commandLines(report: StackReport, terminal: Terminal): string[] {
  const hasOwn = ({ kind, path, commands = {} }: StackReport["packages"][number]): boolean =>
    kind === "main" && path !== "." && Object.keys(commands).length > 0;
  if (Object.keys(report.commands).length === 0 && report.packages.some(hasOwn)) {
    return [terminal.paint.dim("  Each package has its own: scan its folder, or see --json")];
  }
  const tasks = commandRows(report, ["test-file"]);
  // One command often serves as both `dev` and `start`.
  const byCommand = groupBy(tasks, ({ job, command }) => (job === "add" ? `${command} PACKAGE` : command));
  const rows = [...byCommand].map(([command, same]) => {
    const { notes = [], confidence, ...task } = same[0] as (typeof same)[number];
    const source = [
      marked(sourceOf(task), confidence, terminal),
      ...notes.map((note) => (terminal.width < WIDE ? note : NOTE_WORDS[note])),
    ];
    return { label: same.map(({ job }) => job).join(", "), command, source: source.filter(Boolean).join("; ") };
  });
  return aligned(rows, terminal);
}

function sourceOf({ source, file, line }: Partial<Task>): string {
  if (file === undefined) return "";
  return source === "default" ? "default" : shortLocation({ file, line });
}

function shortLocation({ file, line }: Location): string {
  return location({ file: file.replace(/^\.github\/workflows\//, "CI "), line });
}

function aligned(rows: readonly CommandRow[], { paint }: Terminal): string[] {
  const lengths = rows.map(({ command }) => safe(command).length);
  const width = Math.max(0, ...lengths.filter((length) => length <= WIDEST_ALIGNED));
  return rows.map(
    ({ label, command, source }) =>
      `  ${paint.dim(label.padEnd(LABEL_WIDTH))}  ${paint.green(safe(command).padEnd(width))}  ${paint.dim(`# ${source}`)}`,
  );
}
