// The migration as a list to work through. Nothing that needs work is cut.

import { groupBy, unique } from "../../../base/collections.js";
import { plural } from "../../../base/words.js";
import { location, paragraph, safe, section, type Terminal, table } from "../../../text/terminal.js";
import { TRAITS } from "../bases.js";
import type { ShadcnCallSite, ShadcnMigration, ShadcnPrimitive } from "../report.js";
import { filesToMove, hasWorkLeft, isMixedByNeed } from "./progress.js";

const BAR_WIDTH = 24;

export function migrationSections(migration: ShadcnMigration, terminal: Terminal): string[] {
  const { target, files, edits, callSites, unresolved, remove } = migration;
  const { name } = TRAITS[target];
  const others = files.filter(({ base }) => base !== target);
  const rowsOf = (entries: ShadcnMigration["files"], isShown: (primitive: ShadcnPrimitive) => unknown): string[] =>
    table(
      entries.map((entry) => [
        location(entry),
        terminal.paint.dim(TRAITS[entry.base].name),
        entry.primitives.filter(isShown).map(describe).join(", "),
      ]),
    );
  const staying = others.filter(({ primitives }) => primitives.some(({ stays }) => stays));
  return [
    ...section(`Migration to ${name}`, progressBar(migration, terminal), terminal),
    ...section(
      "Still to move",
      rowsOf(others.filter(hasWorkLeft), ({ stays }) => !stays),
      terminal,
    ),
    ...section("Parts that change", partRows(others), terminal),
    ...section("Type-checks, but behaves differently", behaviourRows(others), terminal),
    ...section("Elements to change in those files", siteRows(edits), terminal),
    ...section("Call sites to change", siteRows(callSites), terminal),
    ...section("Unresolved: check by hand", siteRows(unresolved), terminal),
    ...section(
      `Stays: what ${name} has no counterpart for, and the parts that it needs`,
      rowsOf(staying, ({ stays }) => stays),
      terminal,
    ),
    ...section("Packages to remove", paragraph(remove.map(safe), Number.POSITIVE_INFINITY, terminal), terminal),
  ];
}

/** Files that stay are not counted. */
function progressBar(migration: ShadcnMigration, { paint }: Terminal): string[] {
  const { done } = migration;
  const total = done + filesToMove(migration).length;
  if (total === 0 || isMixedByNeed(migration)) return [];
  const filled = Math.floor((BAR_WIDTH * done) / total);
  const bar = paint.green("█".repeat(filled)) + paint.dim("░".repeat(BAR_WIDTH - filled));
  return [`  ${bar}  ${done} of ${plural(total, "file")} done`];
}

function describe({ name, becomes }: ShadcnPrimitive): string {
  return safe(becomes ? `${name} → ${becomes}` : name);
}

function partRows(entries: ShadcnMigration["files"]): string[] {
  const rows = entries.flatMap(({ primitives }) =>
    primitives.flatMap(({ name, parts }) => (parts ? `${name}\t${parts.join(", ")}` : [])),
  );
  return table(
    unique(rows)
      .sort()
      .map((row) => row.split("\t")),
  );
}

function behaviourRows(entries: ShadcnMigration["files"]): string[] {
  const changes = entries.flatMap(({ primitives }) =>
    primitives.flatMap(({ name, behaviour = [] }) => behaviour.map((change) => ({ name, change }))),
  );
  return [...groupBy(changes, ({ change }) => change)]
    .map(([change, same]) => `  ${unique(same.map(({ name }) => name)).join(", ")}: ${change}`)
    .sort();
}

/** Each change is said once, above the places that need it. */
function siteRows(sites: readonly ShadcnCallSite[]): string[] {
  return [...groupBy(sites, ({ change }) => change)].flatMap(([change, same]) => [
    `  ${safe(change)}`,
    ...same.map((site) => `    ${location(site)}  ${safe(site.component)}`),
  ]);
}
