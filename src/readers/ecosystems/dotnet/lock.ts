// packages.lock.json, which has a table of packages for each target framework.

import { groupBy } from "../../../base/collections.js";
import { compareNumbers, numbersOf } from "../../../base/spans.js";
import { plainVersion } from "../../../base/versions.js";
import { keyFinder } from "../../../formats/lines.js";
import { at, entriesOf, isTable, textAt } from "../../../formats/values.js";
import { type Files, oncePerScan } from "../../../tree/files.js";
import type { Dependency, LockedDependency } from "../facts.js";
import { bestVersion } from "../locks.js";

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
export async function nugetVersion(files: Files, file: string, dependency: Dependency): Promise<string | undefined> {
  const locked = (await lockedByName(files, file)).get(dependency.name.toLowerCase()) ?? [];
  return bestVersion(
    locked.flatMap((one) => one.version ?? []),
    dependency,
    "nuget",
  );
}

/** A version is a minimum to NuGet, which takes the next one that exists. The lock file records what was asked for. */
export async function isNearestMatch(
  files: Files,
  file: string,
  { name, version = "" }: Dependency,
  locked: string,
): Promise<boolean> {
  const entries = entriesOf(at(await files.json(file, "lock"), "dependencies")).flatMap(([, packages]) =>
    entriesOf(packages),
  );
  const floors = entries.flatMap(
    ([key, entry]) => (key.toLowerCase() === name.toLowerCase() && plainVersion(textAt(entry, "requested"))) || [],
  );
  const order = (other: string): number => compareNumbers(numbersOf(other), numbersOf(version));
  return order(locked) > 0 && (floors.length === 0 || floors.some((floor) => order(floor) === 0));
}
