// packages.lock.json, which has a table of packages for each target framework.
import { groupBy } from "../../../base/collections.js";
import { keyFinder } from "../../../formats/line-finder.js";
import { at, entriesOf, isTable, textAt } from "../../../formats/values.js";
import { type Files, oncePerScan } from "../../../tree/files.js";
import type { Dependency, LockedDependency } from "../facts.js";
import { closestVersion } from "../locks.js";

/** A referenced project is listed too, but has no resolved version. */
export async function readNugetLock(files: Files, file: string): Promise<LockedDependency[]> {
  const lock = await files.json(file, "lock");
  const frameworks = at(lock, "dependencies");
  if (lock && !isTable(frameworks)) files.diagnostics.add("invalid-file", file, 'expected a "dependencies" table');
  const lineOf = keyFinder((await files.text(file, "lock")) ?? "", (text) =>
    Array.from(text.matchAll(/"([\w.-]+)": ?\{/g), ({ 1: name = "", index }) => [name, index]),
  );
  return entriesOf(frameworks).flatMap(([target, packages]) => {
    // The table of a runtime, such as "net8.0/linux-x64", only adds to that of its framework.
    const idOf = (name: string): string => `${target.split("/")[0]} ${name.toLowerCase()}`;
    return entriesOf(packages).flatMap(([name, entry]): LockedDependency[] => {
      const version = textAt(entry, "resolved");
      const needs = entriesOf(at(entry, "dependencies")).map(([needed]) => idOf(needed));
      return version ? [{ name, version, id: idOf(name), needs, file, line: lineOf(name) }] : [];
    });
  });
}

const lockedByName = oncePerScan(async (files, file) =>
  groupBy(await readNugetLock(files, file), ({ name }) => name.toLowerCase()),
);

/** Each target framework may have a version of its own. */
export async function nugetVersion(
  files: Files,
  file: string,
  { name, version }: Dependency,
): Promise<string | undefined> {
  const locked = (await lockedByName(files, file)).get(name.toLowerCase()) ?? [];
  return closestVersion(
    locked.flatMap((one) => one.version ?? []),
    version,
  );
}
