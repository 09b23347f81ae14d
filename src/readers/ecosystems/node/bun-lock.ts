// An entry of bun.lock is a list that starts with "name@version". A copy that only one package uses has that package's
// key before its own: "express/debug".
import { keyLines } from "../../../formats/key-lines.js";
import { asList, asTable, asText, at, entriesOf, isTable, type Table } from "../../../formats/values.js";
import { type Files, oncePerScan } from "../../../tree/files.js";
import type { LockedDependency } from "../facts.js";
import { reachableFrom } from "../locks.js";
import { entryFinder, wholeJsonLock } from "./json-lock.js";
import { type LockQuery, splitAtVersion } from "./lock-format.js";
import { gitQualifiersIn, isLocalRange } from "./ranges.js";

const RUNTIME_SECTIONS = ["dependencies", "optionalDependencies", "peerDependencies"];

const finderFor = oncePerScan((files, path) =>
  entryFinder(files, path, { start: /\n {4}"([^"\n]+)": (?=\[")/g, end: "\n", entriesIn }),
);

export async function findVersion(
  files: Files,
  { lockFile, packageName, key }: LockQuery,
): Promise<string | undefined> {
  const find = await finderFor(files, lockFile);
  return nameAndVersionOf((await find(`${packageName}/${key}`)) ?? (await find(key)))[1];
}

export async function listAll(files: Files, file: string): Promise<LockedDependency[]> {
  const lock = await wholeJsonLock(files, file);
  const entries = entriesIn(lock);
  const needsOf = (user: string, manifest: unknown): string[] => {
    const optional = new Set(asList(at(manifest, "optionalPeers")));
    const names = RUNTIME_SECTIONS.flatMap((section) => Object.keys(asTable(at(manifest, section))));
    return names.filter((name) => !optional.has(name)).map((name) => keyOfNearestCopy(entries, user, name));
  };
  const needsOfEntry = (key: string): string[] => needsOf(key, asList(entries.get(key)).find(isTable));
  const needed = reachableFrom(
    entriesOf(lock.workspaces).flatMap(([, member]) => needsOf(asText(at(member, "name")) ?? "", member)),
    needsOfEntry,
  );
  const lineOf = keyLines((await files.text(file, "lock")) ?? "");
  return [...entries].flatMap(([key, entry]) => {
    const [name, version] = nameAndVersionOf(entry);
    if (isLocalRange(version) || version.startsWith("root:")) return [];
    const scope = needed.has(key) || !lock.workspaces ? "runtime" : "development";
    return {
      name,
      version,
      qualifiers: gitQualifiersIn(version),
      scope,
      id: key,
      needs: needsOfEntry(key),
      file,
      line: lineOf(key),
    };
  });
}

/** For "a/b" needing "c", tries "a/b/c", then "a/c", then "c". */
function keyOfNearestCopy(entries: ReadonlyMap<string, unknown>, user: string, name: string): string {
  const holders = user.match(/(?:@[^/]*\/)?[^/]+/g) ?? [];
  for (let count = holders.length; count > 0; count--) {
    const key = [...holders.slice(0, count), name].join("/");
    if (entries.has(key)) return key;
  }
  return name;
}

function nameAndVersionOf(entry: unknown): [name: string, version: string] {
  return splitAtVersion(asText(asList(entry)[0]) ?? "");
}

function entriesIn(lock: Table): Map<string, unknown> {
  return new Map(entriesOf(lock.packages));
}
