// package-lock.json and npm-shrinkwrap.json list each installed copy by its place: "node_modules/a/node_modules/b".
import { folderOf } from "../../../base/paths.js";
import { keyLines } from "../../../formats/key-lines.js";
import { asTable, at, entriesOf, type Table, textAt } from "../../../formats/values.js";
import { type Files, oncePerScan } from "../../../tree/files.js";
import type { LockedDependency } from "../facts.js";
import { entryFinder, wholeJsonLock } from "./json-lock.js";
import { type LockQuery, splitAtVersion } from "./lock-format.js";
import { gitQualifiersIn } from "./ranges.js";

const MODULES = "node_modules/";

const finderFor = oncePerScan((files, path) =>
  entryFinder(files, path, { start: /\n {4}"(?=[^"\n]*node_modules\/)([^"\n]+)": /g, end: "\n    }", entriesIn }),
);

/** What Node.js would load: the copy in the nearest node_modules. */
export async function findVersion(files: Files, { lockFile, folder, key }: LockQuery): Promise<string | undefined> {
  const find = await finderFor(files, lockFile);
  for (const place of placesFor(folder, key)) {
    const entry = await find(place);
    if (entry) return nameAndVersionOf(key, entry).version;
  }
  return undefined;
}

export async function listAll(files: Files, file: string): Promise<LockedDependency[]> {
  const lock = await wholeJsonLock(files, file);
  const lineOf = keyLines((await files.text(file, "lock")) ?? "");
  const entries = entriesIn(lock);
  return [...entries].flatMap(([place, entry]) => {
    const isFromFolder = /^file:(?!.*\.tgz$)/.test(textAt(entry, "version") ?? "");
    const isOwn = !place.includes(MODULES) || at(entry, "link") || isFromFolder;
    if (isOwn) return [];
    const key = place.slice(place.lastIndexOf(MODULES) + MODULES.length);
    const line = lock.packages
      ? lineOf(place)
      : lineOf("dependencies", ...place.slice(MODULES.length).split(`/${MODULES}`));
    return {
      ...nameAndVersionOf(key, entry),
      qualifiers: gitQualifiersIn(textAt(entry, "resolved") ?? textAt(entry, "version")),
      scope: at(entry, "dev") ? "development" : "runtime",
      id: place,
      needs: namesNeededBy(entry, lock).flatMap((name) => placesFor(place, name).find((one) => entries.has(one)) ?? []),
      file,
      line,
    };
  });
}

/** npm installs a package's peers too, unless they are optional. */
function namesNeededBy(entry: unknown, lock: Table): string[] {
  const namesIn = (section: string): string[] => Object.keys(asTable(at(entry, section)));
  if (!lock.packages) return namesIn("requires");
  const peers = namesIn("peerDependencies").filter((name) => !at(entry, "peerDependenciesMeta", name, "optional"));
  return [...namesIn("dependencies"), ...namesIn("optionalDependencies"), ...peers];
}

/** Where Node.js looks for a package that the code in `folder` imports, the nearest place first. */
function placesFor(folder: string, name: string): string[] {
  const places: string[] = [];
  for (let from = folder; from !== "."; from = folderOf(from)) places.push(`${from}/${MODULES}${name}`);
  return [...places, MODULES + name];
}

/** An alias has the real name beside its version, or, in the first format, the version "npm:name@1.2.3". */
function nameAndVersionOf(key: string, entry: unknown): { name: string; version: string | undefined } {
  const written = textAt(entry, "version");
  const [name, version] = written?.startsWith("npm:")
    ? splitAtVersion(written.slice(4))
    : [textAt(entry, "name") ?? key, written];
  return { name, version };
}

function entriesIn(lock: Table): Map<string, unknown> {
  if (lock.packages) return new Map(entriesOf(lock.packages));
  // Version 1 of the format nests each package's own copies in its entry. The loop also visits the entries that it
  // adds.
  const entries = new Map(entriesOf(lock.dependencies).map(([name, entry]) => [MODULES + name, entry]));
  for (const [place, entry] of entries) {
    for (const [name, inner] of entriesOf(at(entry, "dependencies"))) entries.set(`${place}/${MODULES}${name}`, inner);
  }
  return entries;
}
