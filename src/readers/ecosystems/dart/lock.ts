// pubspec.lock.
import { at, entriesOf, isTable, type Table, textAt } from "../../../formats/values.js";
import { type Files, oncePerScan } from "../../../tree/files.js";
import type { LockedDependency } from "../facts.js";
import { gitQualifiers } from "../git-source.js";
import { lockText } from "../locks.js";
import { sectionLines } from "./dependencies.js";

export async function lockedVersion(files: Files, file: string, name: string): Promise<string | undefined> {
  const entry = await entryOf(files, file, "packages", name);
  return isDownloaded(entry) ? textAt(entry, "version") : undefined;
}

/** The range of Flutter releases that all locked packages accept. */
export async function lockedFlutter(files: Files, file: string): Promise<string | undefined> {
  const range = await entryOf(files, file, "sdks", "flutter");
  return typeof range === "string" ? range : undefined;
}

export async function lockedDependencies(files: Files, file: string): Promise<LockedDependency[]> {
  const lineOf = sectionLines((await lockText(files, file)) ?? "");
  return entriesOf(at(await wholeLock(files, file), "packages"))
    .filter(([, entry]) => isDownloaded(entry))
    .map(([name, entry]) => ({
      name,
      version: textAt(entry, "version"),
      qualifiers: at(entry, "source") === "git" ? gitQualifiers(textAt(entry, "description", "url")) : undefined,
      scope: textAt(entry, "dependency") === "direct dev" ? "development" : "runtime",
      file,
      line: lineOf(`packages ${name}`),
    }));
}

/** What comes with an SDK is locked at 0.0.0, and a path leads to the repository's own code. */
function isDownloaded(entry: unknown): boolean {
  return !["sdk", "path"].includes(textAt(entry, "source") ?? "");
}

/** Parses only that entry where the file is laid out as pub writes it. */
async function entryOf(files: Files, file: string, section: string, name: string): Promise<unknown> {
  const slices = await slicesOf(files, file);
  if (!slices) return at(await wholeLock(files, file), section, name);
  const slice = slices.get(`${section} ${name}`);
  if (slice === undefined) return undefined;
  const { parseYaml } = await import("../../../formats/yaml.js");
  try {
    return at(parseYaml(slice), name);
  } catch {
    // Parsing the whole file reports the fault, with its line in the file and not in the slice.
    return at(await wholeLock(files, file), section, name);
  }
}

/** Each entry's text, by its section and name. Undefined for any other layout. */
const slicesOf = oncePerScan(async (files, file): Promise<Map<string, string> | undefined> => {
  const slices = new Map<string, string>();
  let section = "";
  for (const slice of ((await lockText(files, file)) ?? "").split(/\n(?! {4})/)) {
    const [, top, name] = /^(\w+):$|^ {2}(\w+):/.exec(slice) ?? [];
    if (top) section = top;
    else if (name) slices.set(`${section} ${name}`, slice);
    else if (!/^(?:#.*)?$/.test(slice)) return undefined;
  }
  return slices;
});

async function wholeLock(files: Files, file: string): Promise<Table | undefined> {
  const lock = await files.yaml(file, "lock");
  const isUnknown = entriesOf(lock).length > 0 && !isTable(lock?.packages);
  if (isUnknown) files.diagnostics.add("invalid-file", file, 'expected a "packages" table');
  return lock;
}
