// requirements.lock, and requirements-dev.lock, which adds the development dependencies to it.
import { groupBy } from "../../../base/collections.js";
import { folderOf } from "../../../base/paths.js";
import type { Files } from "../../../tree/files.js";
import type { LockedDependency } from "../facts.js";
import { lockText } from "../locks.js";
import { type Lock, RYE_LOCKS } from "./lock.js";
import { lockedIn } from "./requirements.js";
import { parseRequirements } from "./requirements-format.js";

export async function openRyeLock(files: Files, path: string): Promise<Lock> {
  let releases: (LockedDependency & { marker?: string })[] = [];
  for (const file of RYE_LOCKS.flatMap((name) => files.pick(folderOf(path), name) ?? [])) {
    const parsed = parseRequirements((await lockText(files, file)) ?? "");
    const [invalidLine] = parsed.invalidLines;
    if (invalidLine) files.diagnostics.add("invalid-file", file, `line ${invalidLine} is no requirement`);
    releases = releases.concat(lockedIn(parsed, file, /-dev\.lock$/i.test(file) ? "development" : "runtime"));
  }
  const byName = groupBy(releases, ({ name }) => name);
  return { releasesOf: async (key) => byName.get(key) ?? [], all: async () => releases };
}
