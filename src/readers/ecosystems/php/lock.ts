import { append } from "../../../base/collections.js";
import { lineFinder } from "../../../formats/lines.js";
import { asList, at, entriesOf, textAt } from "../../../formats/values.js";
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

export async function isBranch(files: Files, file: string, name: string): Promise<boolean> {
  return /^dev-|-dev$/.test(textAt((await entriesOfLock(files, file)).get(name.toLowerCase())?.entry, "version") ?? "");
}

export async function lockedDependencies(files: Files, file: string): Promise<LockedDependency[]> {
  const text = (await files.text(file, "lock")) ?? "";
  const lineAt = lineFinder(text);
  const lines = new Map<string, number>();
  for (const { 1: name = "", index } of text.matchAll(/"name": ?"([^"\n]+)/g)) {
    lines.set(name.replace("\\/", "/").toLowerCase(), lineAt(index));
  }
  const entries = [...(await entriesOfLock(files, file))];
  // A package may stand in for others, as laravel/framework replaces illuminate/support.
  const providers = new Map<string, string[]>();
  for (const [name, { entry }] of entries) {
    for (const provided of new Set([name, ...namesIn(entry, "replace"), ...namesIn(entry, "provide")]))
      append(providers, provided, name);
  }
  return entries.flatMap(([name, { entry, scope }]) => {
    const isOwn = textAt(entry, "dist", "type") === "path" && isOwnPath(textAt(entry, "dist", "url"));
    // A name without a vendor is part of the platform, even where a polyfill provides it.
    const needs = namesIn(entry, "require").flatMap((need) => (need.includes("/") && providers.get(need)) || []);
    return isOwn ? [] : { name, version: versionOf(entry), scope, needs, file, line: lines.get(name) };
  });
}

function namesIn(entry: unknown, section: string): string[] {
  return entriesOf(at(entry, section)).map(([name]) => name.toLowerCase());
}

/** A branch such as "dev-main" has a version only if the package gives it an alias. */
function versionOf(entry: unknown): string | undefined {
  const version = textAt(entry, "version") ?? "";
  return composerRequirement(textAt(entry, "extra", "branch-alias", version) ?? version).version;
}
