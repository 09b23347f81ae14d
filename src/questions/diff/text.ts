// A diff for a terminal and for a pull request.

import { code, listSection, version } from "../../text/markdown.js";
import { safe, section, type Terminal } from "../../text/terminal.js";
import { changeGroups } from "./groups.js";
import { hasChanges } from "./index.js";
import type { StackDiff } from "./report.js";

const UNCHANGED = "The stack is unchanged.";
const WARNING = "Some files could be read on one side only, so this comparison may be wrong.";

export function renderDiff(diff: StackDiff, terminal: Terminal): string {
  const { paint } = terminal;
  const lines = [
    ...(hasChanges(diff) ? [] : [UNCHANGED]),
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
    ...(hasChanges(diff) ? [] : ["", UNCHANGED]),
    ...(diff.certain ? [] : ["", `> **${WARNING}**`]),
    ...changeGroups(diff, { code, version }).flatMap(({ title, items }) => listSection(title, items)),
  ];
  return `${lines.join("\n")}\n`;
}
