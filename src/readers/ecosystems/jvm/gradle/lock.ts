// gradle.lockfile, whose lines are `group:artifact:version=configuration,configuration`.
import { groupBy } from "../../../../base/collections.js";
import { invalid } from "../../../../formats/invalid.js";
import { type Files, oncePerScan } from "../../../../tree/files.js";
import type { LockedDependency } from "../../facts.js";
import { lockText } from "../../locks.js";
import { reportFault } from "../../text.js";

const ENTRY = /^([\w.-]+:[\w.-]+):([^=\s]+)=(.*)$/;

export const readLock = oncePerScan(async (files: Files, file: string): Promise<LockedDependency[]> => {
  const text = (await lockText(files, file)) ?? "";
  const locked: LockedDependency[] = [];
  for (const [i, written] of text.split("\n").entries()) {
    if (/^(?:#|empty=|$)/.test(written.trim())) continue;
    const [, name, version, configurations = ""] = ENTRY.exec(written.trim()) ?? [];
    if (!name) {
      reportFault(files, file, invalid("lock file", text, "expected group:artifact:version=configurations", i + 1));
      return [];
    }
    const isRuntime = configurations.split(",").some((one) => /runtimeClasspath$/i.test(one) && !/test/i.test(one));
    locked.push({ name, version, scope: isRuntime ? "runtime" : "development", file, line: i + 1 });
  }
  return locked;
});

const lockedByName = oncePerScan(async (files, file) => groupBy(await readLock(files, file), ({ name }) => name));

/** Where the tests have another version than the product, the product's is given. */
export async function lockedVersion(files: Files, file: string, name: string): Promise<string | undefined> {
  const entries = (await lockedByName(files, file)).get(name) ?? [];
  return (entries.find(({ scope }) => scope === "runtime") ?? entries[0])?.version;
}
