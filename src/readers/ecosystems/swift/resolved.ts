// Package.resolved. Its version 1 keeps the pins under `object`, and has no `identity`.
import { keyFinder } from "../../../formats/lines.js";
import { asList, at, textAt } from "../../../formats/values.js";
import { type Files, oncePerScan } from "../../../tree/files.js";
import type { LockedDependency } from "../facts.js";
import { canonicalName } from "../registry.js";
import { SWIFT_PACKAGES } from "./registry.js";
import { addressOf } from "./swiftpm.js";

export async function readResolved(files: Files, file: string): Promise<LockedDependency[]> {
  const lock = await files.json(file, "lock");
  const pins = at(lock, "pins") ?? at(lock, "object", "pins");
  if (lock && !Array.isArray(pins)) files.diagnostics.add("invalid-file", file, 'expected a list of "pins"');
  const lineOf = keyFinder((await files.text(file, "lock")) ?? "", (text) =>
    Array.from(text.matchAll(/"(?:location|repositoryURL|identity)" ?: ?"([^"\n]+)/g), (at) => [at[1] ?? "", at.index]),
  );
  return asList(pins).flatMap((pin): LockedDependency[] => {
    const location = textAt(pin, "location") || textAt(pin, "repositoryURL");
    const identity = textAt(pin, "identity");
    const name = location ? addressOf(location) : identity?.replace(".", "/");
    if (!name || textAt(pin, "kind") === "localSourceControl") return [];
    const line = lineOf(location ?? identity ?? "");
    return [{ name, version: textAt(pin, "state", "version"), scope: "runtime", file, line }];
  });
}

const versionsIn = oncePerScan(async (files, file) => {
  const pins = await readResolved(files, file);
  return new Map(pins.map(({ name, version }) => [canonicalName(SWIFT_PACKAGES, name), version]));
});

export async function resolvedVersion(files: Files, file: string, name: string): Promise<string | undefined> {
  return (await versionsIn(files, file)).get(canonicalName(SWIFT_PACKAGES, name));
}
