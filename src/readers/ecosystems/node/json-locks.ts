// package-lock.json and bun.lock. As their tools write them, each entry starts a line, and one search finds them all
// in a third of the time that parsing takes. Any other layout goes to the parser, which also names what is broken.

import { folderOf } from "../../../base/paths.js";
import { asList, asText, at, entriesOf, type Table, textAt } from "../../../formats/values.js";
import { type Files, oncePerScan } from "../../../tree/files.js";
import { lockText } from "../locks.js";
import type { LockQuery } from "./locks.js";

type Entries = Map<string, string | undefined>;

/** What Node.js would load: the copy in the nearest node_modules. */
export async function npmVersion(files: Files, { lockFile, folder, key }: LockQuery): Promise<string | undefined> {
  const entries = await readNpmLock(files, lockFile);
  for (let from = folder; from !== "."; from = folderOf(from)) {
    const version = entries.get(`${from}/node_modules/${key}`);
    if (version !== undefined) return version;
  }
  return entries.get(`node_modules/${key}`);
}

/** A member's own copy is listed under the member's name, and each entry starts with "name@version". */
export async function bunVersion(files: Files, { lockFile, packageName, key }: LockQuery): Promise<string | undefined> {
  const entries = await readBunLock(files, lockFile);
  return (entries.get(`${packageName}/${key}`) ?? entries.get(key))?.split("@").at(-1);
}

const readNpmLock = oncePerScan((files, path) =>
  readEntries(
    files,
    path,
    /\n {4}"([^"\n]*node_modules\/[^"\n]+)": \{\n(?: +"name".*\n)? +"version": "([^"\n]+)/g,
    (lock) => [
      // Version 1 of the format has only `dependencies`, where an alias is "npm:name@version".
      ...entriesOf(lock.dependencies).map(
        ([name, entry]) => [`node_modules/${name}`, textAt(entry, "version")?.split("@").at(-1)] as const,
      ),
      ...entriesOf(lock.packages).map(([place, entry]) => [place, textAt(entry, "version")] as const),
    ],
  ),
);

const readBunLock = oncePerScan((files, path) =>
  readEntries(files, path, /\n {4}"([^"\n]+)": \["([^"\n]+)/g, (lock) =>
    entriesOf(at(lock, "packages")).map(([name, entry]) => [name, asText(asList(entry)[0])]),
  ),
);

async function readEntries(
  files: Files,
  path: string,
  entry: RegExp,
  fromParsed: (lock: Table) => (readonly [string, string | undefined])[],
): Promise<Entries> {
  const text = await lockText(files, path);
  const entries: Entries = new Map();
  if (text === undefined) return entries;
  if (text.trimEnd().endsWith("\n}")) {
    for (let match = entry.exec(text); match; match = entry.exec(text)) entries.set(match[1] as string, match[2]);
  }
  return entries.size > 0 ? entries : new Map(fromParsed((await files.json(path, "lock")) ?? {}));
}
