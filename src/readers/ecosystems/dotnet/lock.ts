// packages.lock.json, which has a table of packages for each target framework.
import { compareVersions } from "../../../base/versions.js";
import { keyFinder } from "../../../formats/line-finder.js";
import { at, entriesOf, isTable, textAt } from "../../../formats/values.js";
import { type Files, oncePerScan } from "../../../tree/files.js";
import type { LockedDependency } from "../facts.js";

/** A referenced project is listed too, but has no resolved version. */
export async function readNugetLock(files: Files, file: string): Promise<LockedDependency[]> {
  const lock = await files.json(file, "lock");
  const frameworks = at(lock, "dependencies");
  if (lock && !isTable(frameworks)) files.diagnostics.add("invalid-file", file, 'expected a "dependencies" table');
  const lineOf = keyFinder((await files.text(file, "lock")) ?? "", (text) =>
    Array.from(text.matchAll(/"([\w.-]+)": ?\{/g), ({ 1: name = "", index }) => [name, index]),
  );
  return entriesOf(frameworks)
    .flatMap(([, packages]) => entriesOf(packages))
    .flatMap(([name, entry]): LockedDependency[] => {
      const version = textAt(entry, "resolved");
      return version ? [{ name, version, scope: "runtime", file, line: lineOf(name) }] : [];
    });
}

/** By lower-case name. Where the frameworks differ, the highest: their order is no guide, as net10.0 precedes net8.0. */
export const nugetVersions = oncePerScan(async (files, file): Promise<Map<string, string | undefined>> => {
  const locked = (await readNugetLock(files, file)).sort((a, b) => compareVersions(a.version ?? "", b.version ?? ""));
  return new Map(locked.map(({ name, version }) => [name.toLowerCase(), version]));
});
