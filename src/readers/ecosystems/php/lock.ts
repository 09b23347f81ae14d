import { lineCounter } from "../../../formats/lines.js";
import { asList, at, textAt } from "../../../formats/values.js";
import { type Files, oncePerScan } from "../../../tree/files.js";
import { isOwnPath } from "../../../tree/vendored.js";
import type { LockedDependency } from "../facts.js";
import { composerRequirement } from "./versions.js";

const LISTS = { "packages-dev": "development", packages: "runtime" } as const;

/** By lower-case name. */
const entriesOfLock = oncePerScan(async (files, path) => {
  const lock = await files.json(path, "lock");
  const entries = new Map<string, { entry: unknown; scope: LockedDependency["scope"] }>();
  for (const [list, scope] of Object.entries(LISTS)) {
    for (const entry of asList(at(lock, list))) {
      const name = textAt(entry, "name");
      if (name) entries.set(name.toLowerCase(), { entry, scope });
    }
  }
  return entries;
});

export async function lockedVersion(files: Files, file: string, name: string): Promise<string | undefined> {
  return versionOf((await entriesOfLock(files, file)).get(name.toLowerCase())?.entry);
}

export async function lockedDependencies(files: Files, file: string): Promise<LockedDependency[]> {
  const text = (await files.text(file, "lock")) ?? "";
  const lineAt = lineCounter(text);
  const lines = new Map<string, number>();
  for (const { 1: name = "", index } of text.matchAll(/"name": ?"([^"\n]+)/g)) {
    lines.set(name.replace("\\/", "/").toLowerCase(), lineAt(index));
  }
  return [...(await entriesOfLock(files, file))].flatMap(([name, { entry, scope }]) => {
    const isOwn = textAt(entry, "dist", "type") === "path" && isOwnPath(textAt(entry, "dist", "url"));
    return isOwn ? [] : { name, version: versionOf(entry), scope, file, line: lines.get(name) };
  });
}

/** A branch such as "dev-main" has a version only if the package gives it an alias. */
function versionOf(entry: unknown): string | undefined {
  const version = textAt(entry, "version") ?? "";
  return composerRequirement(textAt(entry, "extra", "branch-alias", version) ?? version).version;
}
