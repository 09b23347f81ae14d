// A diff for a terminal and for a pull request.

import { meansUnread } from "../../base/diagnostics.js";
import { code, listSection, version } from "../../text/markdown.js";
import { safe, section, type Terminal } from "../../text/terminal.js";
import { changeGroups } from "./groups.js";
import { hasChanges, hasDependencyChanges } from "./index.js";
import type { StackDiff } from "./report.js";

const WARNING = "Some files could be read on one side only, so what they hold was not compared.";

export function renderDiff(diff: StackDiff, terminal: Terminal): string {
  const { paint } = terminal;
  const lines = [
    ...summary(diff),
    ...(diff.certain ? [] : [paint.yellow(WARNING)]),
    ...changeGroups(diff, { code: safe, version: safe }).flatMap(({ title, colour, items }) =>
      section(
        title,
        items.map((item) => `  ${paint[colour](item)}`),
        terminal,
      ),
    ),
  ];
  return `${lines.join("\n").trimStart()}\n`;
}

export function renderDiffMarkdown(diff: StackDiff): string {
  const lines = [
    "## Stack changes",
    ...summary(diff).flatMap((line) => ["", line]),
    ...(diff.certain ? [] : ["", `> **${WARNING}**`]),
    ...changeGroups(diff, { code, version }).flatMap(({ title, items }) => listSection(title, items)),
  ];
  return `${lines.join("\n")}\n`;
}

/** One line where the lists below would not say it. */
function summary(diff: StackDiff): string[] {
  if (hasChanges(diff)) return [];
  if (hasDependencyChanges(diff)) return ["Only dependencies changed."];
  return [
    diff.diagnostics.some(meansUnread) ? "No change in the files that could be read." : "The stack is unchanged.",
  ];
}
