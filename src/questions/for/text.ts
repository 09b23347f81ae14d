import { diagnosticsSection, safe, section, type Terminal, table } from "../../text/terminal.js";
import type { FileCommands } from "./report.js";

export function renderFileCommands({ files, affected, diagnostics }: FileCommands, terminal: Terminal): string {
  const { paint } = terminal;
  const perFile = files.flatMap(({ path, package: owner, commands, related }) => {
    const rows = Object.entries(commands).map(([job, command]) => [paint.dim(job), paint.green(safe(command))]);
    if (related) rows.splice(commands.test ? 1 : 0, 0, [paint.dim("related"), paint.green(safe(related.command))]);
    const place = owner === null ? "in no package" : owner === "." ? "in the root package" : `in ${safe(owner)}`;
    return [
      "",
      `${paint.bold(safe(path))}  ${paint.dim(place)}`,
      ...(rows.length > 0 ? table(rows) : [paint.dim("  No command is known")]),
    ];
  });
  const rows = affected.map(({ path, ecosystem, commands: { test } }) => [
    safe(path),
    paint.dim(ecosystem),
    test ? paint.green(safe(test)) : paint.dim("no test command of its own"),
  ]);
  const lines = [
    ...(files.length > 0 ? perFile : ["No file has changed."]),
    ...section("Affected packages, dependencies first", table(rows), terminal),
    ...diagnosticsSection(diagnostics, terminal),
  ];
  return `${lines.join("\n").trimStart()}\n`;
}
