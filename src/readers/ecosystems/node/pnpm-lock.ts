// pnpm writes its lock in one fixed layout, so the entry that is wanted can be cut out by its indentation.
// Parsing the whole YAML would take longer than all the rest of a scan.
import { unique } from "../../../base/collections.js";
import { type Files, oncePerScan } from "../../../tree/files.js";
import { lockText } from "../locks.js";
import type { LockQuery } from "./locks.js";

interface PnpmLock {
  /** The text of each package's dependencies, by its folder. */
  importers: Map<string, string>;
  packages: string;
}

export async function pnpmVersion(
  files: Files,
  { lockFile, folder, key, range }: LockQuery,
): Promise<string | undefined> {
  const lock = await readLock(files, lockFile);
  if (!lock) return undefined;
  const direct = importedVersion(lock.importers.get(folder), key);
  if (direct !== undefined || range !== undefined) return direct;
  return importedVersion(lock.importers.get("."), key) ?? soleVersion(lock.packages, key);
}

const readLock = oncePerScan(async (files, path): Promise<PnpmLock | undefined> => {
  const whole = await lockText(files, path);
  if (whole === undefined) return undefined;
  // pnpm's own pin comes first, in a document of its own.
  const text = whole.startsWith("---") ? whole.slice(whole.lastIndexOf("\n---\n") + 1) : whole;
  if (!text.includes("lockfileVersion:")) {
    if (await files.yaml(path, "lock")) files.diagnostics.add("invalid-file", path, "it has no lockfileVersion");
    return undefined;
  }
  const packagesAt = text.indexOf("\npackages:");
  const head = packagesAt < 0 ? text : text.slice(0, packagesAt);
  const importersAt = head.indexOf("\nimporters:");
  // Before version 9, a lone package has its dependencies at the top level.
  const importers = importersAt < 0 ? new Map([[".", head]]) : splitImporters(head.slice(importersAt));
  return { importers, packages: text.slice(head.length) };
});

function splitImporters(section: string): Map<string, string> {
  const blocks = section.split(/\n {2}(?=\S)/).slice(1);
  return new Map(blocks.map((block) => [block.slice(0, block.indexOf(":")).replace(/^['"]|['"]$/g, ""), block]));
}

// Since version 6 an entry has a specifier and a version; before, it is the version. An alias is "name@version" or
// "/name/version", and peers follow in brackets or after an underscore.
const ENTRY = /^(?:\n +specifier: .*\n +version:)? ['"]?(?:\/?(?:@[\w.-]+\/)?[a-z][\w.-]*[@/])?(\d[^\s(_'"]*)/i;

function importedVersion(importer: string | undefined, key: string): string | undefined {
  if (importer === undefined) return undefined;
  // Version 5 lists the ranges first, under the same names, so the last entry is the one with the version.
  const label = key.startsWith("@") ? ` '${key}':` : ` ${key}:`;
  const start = importer.lastIndexOf(label);
  return start < 0 ? undefined : ENTRY.exec(importer.slice(start + label.length))?.[1];
}

/** For a package that only others depend on. With several versions there is no telling which is meant. */
function soleVersion(packages: string, name: string): string | undefined {
  const starts = [`\n  ${name.startsWith("@") ? "'" : ""}${name}@`, `\n  /${name}@`, `\n  /${name}/`];
  const entries = starts.flatMap((start) => packages.split(start).slice(1));
  const versions = unique(entries.map((entry) => /^[^\s(_':]*/.exec(entry)?.[0]));
  return versions.length === 1 ? versions[0] : undefined;
}
