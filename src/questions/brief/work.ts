// The brief's toolchain, setup and commands.

import { unique } from "../../base/collections.js";
import { firstFew } from "../../base/words.js";
import { toolchainWithId } from "../../readers/ecosystems/names.js";
import { code } from "../../text/markdown.js";
import type { StackReport } from "../stack/report.js";
import {
  commandRows,
  distinctServices,
  furtherPrerequisites,
  isOnlyInstall,
  NOTE_WORDS,
  serviceName,
  toolchainsToInstall,
} from "../stack/summary.js";
import { series } from "./series.js";

const MOST = { names: 12, checks: 6, scripts: 16, steps: 8 };

export function toolchainLines(stack: StackReport): string[] {
  const toolchains = toolchainsToInstall(stack).map(({ id, version, kind }) => {
    const { name = code(id), hasMinorReleases } = toolchainWithId(id) ?? {};
    return `${name} ${series(version, kind, hasMinorReleases)}`;
  });
  const services = distinctServices(stack).map(({ id, version }) =>
    [serviceName(stack, id) ?? code(id), version && series(version)].filter(Boolean).join(" "),
  );
  return [...listLine("Toolchain", toolchains, MOST.names), ...listLine("Services", unique(services), MOST.names)];
}

/** A setup that is only the install command is left to the Commands section. */
export function setupLines(stack: StackReport): string[] {
  const { setup = [], environment = [] } = stack;
  const needs = furtherPrerequisites(stack).map(({ name }) => code(name));
  const assignments = environment.map(({ name, value }) => code(value === undefined ? name : `${name}=${value}`));
  const variables = listLine("CI sets these variables for the tests", assignments, MOST.names);
  const steps = isOnlyInstall(stack) ? [] : setup.map(({ command }) => code(command));
  // No step may be left out, so those that do not fit share the last line.
  const last = steps.splice(MOST.steps - 1).join(", then ");
  return [...listLine("Needs", needs, MOST.names), ...steps, ...(last ? [last] : []), ...variables];
}

export function commandLines(stack: StackReport, otherCommands: readonly string[]): string[] {
  const rows = commandRows(stack, ["test-file", "e2e", "lint-fix", "migrate", "generate"]).map(
    ({ job, command, notes = [] }) => {
      const warnings = notes
        .filter((note) => job !== "lint-fix" || note !== "rewrites")
        .map((note) => ` (${NOTE_WORDS[note]})`);
      return `${job}: ${code(job === "add" ? `${command} PACKAGE` : command)}${warnings.join("")}`;
    },
  );
  const checks = (stack.tasks ?? []).filter(({ job }) => job === "check").map(({ command }) => code(command));
  const needsHint = stack.commands.test && !stack.tasks?.some(({ job }) => job === "test-file");
  if (needsHint) rows.push(`${code("stackprint for FILE")} says how to test just that file`);
  const others = otherCommands.map(code).filter((command) => !checks.includes(command));
  return [
    ...rows,
    ...listLine("CI also runs", checks, MOST.checks),
    ...listLine("Other scripts", others, MOST.scripts),
  ];
}

function listLine(label: string, items: readonly string[], most: number): string[] {
  return items.length > 0 ? [`${label}: ${firstFew(items, most).join(", ")}`] : [];
}
