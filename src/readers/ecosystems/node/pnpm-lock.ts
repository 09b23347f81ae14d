// pnpm-lock.yaml, formats 5 to 13.
import { groupBy, unique } from "../../../base/collections.js";
import { keyLines } from "../../../formats/key-lines.js";
import { asTable, asText, at, entriesOf, type Table, textAt } from "../../../formats/values.js";
import { type Files, oncePerScan } from "../../../tree/files.js";
import type { LockedDependency } from "../facts.js";
import { lockText, reachableFrom } from "../locks.js";
import { type LockQuery, splitAtVersion } from "./lock-format.js";
import { type PnpmLookup, sliceLock } from "./pnpm-slices.js";
import { gitQualifiersIn } from "./ranges.js";

const RUNTIME_SECTIONS = ["dependencies", "optionalDependencies"];

export async function findVersion(files: Files, query: LockQuery): Promise<string | undefined> {
  const sliced = await slicedLookup(files, query.lockFile);
  try {
    if (sliced) return versionIn(sliced, query);
  } catch {
    // The parser then names the fault with its line in the whole file.
  }
  return versionIn(await wholeLookup(files, query.lockFile), query);
}

function versionIn(lock: PnpmLookup, { folder, key, range }: LockQuery): string | undefined {
  const entry = lock.entry(folder, key) ?? (range === undefined ? lock.entry(".", key) : undefined);
  if (entry !== undefined || range !== undefined) return identityOf(keyOf(key, entry)).version;
  // Only other packages depend on it. With several versions there is no telling which is meant.
  const copies = lock.keysFor(key).map(identityOf);
  const versions = unique(copies.filter(({ name }) => name === key).map(({ version }) => version));
  return versions.length === 1 ? versions[0] : undefined;
}

export async function listAll(files: Files, file: string): Promise<LockedDependency[]> {
  const lock = await wholeLock(files, file);
  // Since format 9, what each package needs is in a table of its own, once for each set of peers.
  const graph = new Map(entriesOf(lock.snapshots ?? lock.packages).map(([key, entry]) => [plainKey(key), entry]));
  const needsOf = (entry: unknown): string[] =>
    RUNTIME_SECTIONS.flatMap((section) => entriesOf(at(entry, section))).map(([name, to]) => keyOf(name, to));
  const reached = reachableFrom(Object.values(importersOf(lock)).flatMap(needsOf), (key) => needsOf(graph.get(key)));
  const needed = new Set([...reached].map(withoutPeers));
  // An id has no peers, so the copies of a package that differ only in those share their edges.
  const copies = groupBy(graph.keys(), withoutPeers);
  // A link leads to a folder, which has no entry.
  const isAbsent = (key: string): boolean => !copies.has(withoutPeers(key)) && !/link:|file:|\/\//.test(key);
  const lineOf = keyLines((await files.text(file, "lock")) ?? "");
  return entriesOf(lock.packages).flatMap(([key, entry]) => {
    if (at(entry, "resolution", "directory") !== undefined) return [];
    // A package from git or a URL has its name or version in its fields.
    const { name, version } = identityOf(key);
    const id = withoutPeers(plainKey(key));
    return {
      name: textAt(entry, "name") ?? name,
      version: textAt(entry, "version") ?? version,
      qualifiers: gitQualifiersIn(textAt(entry, "resolution", "repo") ?? textAt(entry, "resolution", "tarball")),
      scope: needed.has(id) ? "runtime" : "development",
      id,
      needs: copies.get(id)?.flatMap((copy) => needsOf(graph.get(copy)).map(withoutPeers)),
      lacks: copies
        .get(id)
        ?.flatMap((copy) => needsOf(graph.get(copy)))
        .find(isAbsent),
      file,
      line: lineOf(key),
    };
  });
}

/** The key of the package that a dependency resolves to. Since format 6, an importer's entry is a table. */
function keyOf(name: string, entry: unknown): string {
  const reference = asText(entry) ?? textAt(entry, "version") ?? "";
  // An alias refers to a whole key, and so does a package from git before format 9.
  const isWholeKey = /^(?:[/@]|[a-z][\w.-]*[@/]|\d[\w-]*@)/i.test(reference);
  return isWholeKey ? plainKey(reference) : `${name}@${reference}`;
}

/** "name@1.2.3", which is "/name@1.2.3" in format 6 and "/name/1.2.3" in format 5. */
function plainKey(key: string): string {
  return key.startsWith("/") ? key.slice(1).replace(/^((?:@[^/]+\/)?[^/@]+)\//, "$1@") : key;
}

/** Peers follow the version in brackets, or in format 5 after an underscore. */
function withoutPeers(key: string): string {
  const [name, rest] = splitAtVersion(key);
  return `${name}@${rest.split(/[(_]/, 1)[0]}`;
}

function identityOf(key: string): { name: string; version: string } {
  const [name, version] = splitAtVersion(withoutPeers(plainKey(key)));
  return { name, version };
}

/** Format 13 calls them projects. Before format 9, a lone package has its dependencies at the top level. */
function importersOf(lock: Table): Table {
  return asTable(lock.importers ?? lock.projects ?? { ".": lock });
}

const slicedLookup = oncePerScan(async (files, path) => sliceLock((await lockText(files, path)) ?? ""));

const wholeLookup = oncePerScan(async (files, path): Promise<PnpmLookup> => {
  const lock = await wholeLock(files, path);
  const keys = groupBy(Object.keys(asTable(lock.packages)), (key) => identityOf(key).name);
  return {
    entry: (importer, key) =>
      [...RUNTIME_SECTIONS, "devDependencies"]
        .map((section) => at(importersOf(lock), importer, section, key))
        .find(Boolean),
    keysFor: (name) => keys.get(name) ?? [],
  };
});

async function wholeLock(files: Files, path: string): Promise<Table> {
  const lock = (await lockText(files, path)) === undefined ? undefined : await files.yaml(path, "lock");
  if (lock && !lock.lockfileVersion) files.diagnostics.add("invalid-file", path, "it has no lockfileVersion");
  return lock?.lockfileVersion ? lock : {};
}
