// requirements.lock, and requirements-dev.lock, which adds the development dependencies to it.
import { groupBy } from "../../../base/collections.js";
import { folderOf } from "../../../base/paths.js";
import type { Files } from "../../../tree/files.js";
import type { LockedDependency } from "../facts.js";
import { lockText } from "../locks.js";
import { type Lock, RYE_LOCKS } from "./lock.js";
import { parseRequirements } from "./requirements-format.js";

export async function openRyeLock(files: Files, path: string): Promise<Lock> {
  const releases: (LockedDependency & { marker?: string })[] = [];
  for (const file of RYE_LOCKS.flatMap((name) => files.pick(folderOf(path), name) ?? [])) {
    const { entries, invalidLines } = parseRequirements((await lockText(files, file)) ?? "");
    if (invalidLines.length > 0)
      files.diagnostics.add("invalid-file", file, `line ${invalidLines[0]} is no requirement`);
    const scope = /-dev\.lock$/i.test(file) ? "development" : "runtime";
    for (const { name, version, marker, line } of entries.filter((entry) => entry.path === undefined)) {
      releases.push({ name, version, marker, scope, file, line });
    }
  }
  const byName = groupBy(releases, ({ name }) => name);
  return { releasesOf: async (key) => byName.get(key) ?? [], all: async () => releases };
}
