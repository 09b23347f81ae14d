// Manifest.toml, which is Julia's lock file.

import type { ToolchainVersion } from "../../../base/terms.js";
import { compareVersions } from "../../../base/versions.js";
import { lineAt } from "../../../formats/lines.js";
import { asList, asTexts, at, entriesOf, isTable, textAt } from "../../../formats/values.js";
import { type Files, oncePerScan } from "../../../tree/files.js";
import type { LockedDependency } from "../facts.js";
import { lockText } from "../locks.js";
import { statedToolchain } from "../stated-toolchain.js";

/** Since Julia 1.10.8 there may be one for each release, such as Manifest-v1.11.toml. The newest is taken. */
export function lockFileIn(files: Files, folder: string): string | undefined {
  const versioned = files.inFolder(folder).filter(({ name }) => /^(?:julia)?manifest-v[\d.]+toml$/.test(name));
  const newest = versioned.sort((a, b) => compareVersions(b.name, a.name))[0];
  return newest?.path ?? files.pick(folder, "JuliaManifest.toml", "Manifest.toml");
}

/** The release of Julia that resolved it. */
export async function lockedJulia(files: Files, file: string): Promise<ToolchainVersion[]> {
  const text = (await lockText(files, file)) ?? "";
  const match = /^julia_version = "(\d[\w.+-]*)"/m.exec(text);
  if (!match) return [];
  return statedToolchain("julia", { version: match[1], versionKind: "pinned" }, file, lineAt(text, match.index));
}

export const lockedPackages = oncePerScan(async (files, file): Promise<Map<string, LockedDependency>> => {
  const lock = await files.toml(file, "lock");
  const packages = new Map<string, LockedDependency>();
  // Before Julia 1.7, the packages stood at the top level.
  for (const [name, entries] of entriesOf(lock?.deps ?? lock)) {
    const [entry] = asList(entries);
    const uuid = textAt(entry, "uuid");
    if (uuid === undefined || textAt(entry, "path") !== undefined) continue;
    // `deps` is a list of names, or a table of UUIDs by name where two packages have one name.
    const deps = at(entry, "deps");
    const needs = isTable(deps) ? Object.keys(deps) : asTexts(deps);
    packages.set(name, { name, qualifiers: { uuid }, version: textAt(entry, "version"), needs, file });
  }
  return packages;
});
