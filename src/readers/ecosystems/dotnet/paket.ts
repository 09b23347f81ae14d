// Paket: paket.dependencies and paket.lock at the top, and a paket.references beside each project. All three have
// groups.
import { folderOf, nameOf } from "../../../base/paths.js";
import { blankComments, SYNTAX } from "../../../formats/syntax.js";
import { type Files, oncePerScan } from "../../../tree/files.js";
import type { Dependency, LockedDependency } from "../facts.js";
import { nearestFile } from "../folders.js";
import { lockText } from "../locks.js";
import { requirementOf } from "../requirement.js";
import { manifestText } from "../text.js";

export interface Paket {
  /** paket.dependencies. */
  file: string;
  lockFile?: string;
  dependencies: Dependency[];
  lockedVersion(dependency: Dependency): Promise<string | undefined>;
}

interface Entry {
  name: string;
  version?: string;
  /** In lower case. */
  group: string;
  line: number;
  /** In paket.lock, the names that are indented below it. */
  needs: string[];
}

/** "nuget Argu ~> 6.1 prerelease" in paket.dependencies. */
const REQUIRED = /^\s*(?:nuget|clitool)\s+([\w.-]+)(?:\s+([\d<>=~!@][^a-z:]*(?:(?<=[\d-])[\w.-]+)?))?/i;
/** "Argu" or "Argu copy_local: true" in paket.references. */
const REFERENCED = /^\s*([\w.-]+)(?:\s+\w+ ?:.*)?\s*$/;
/** "    Argu (6.1.1)" in paket.lock. What a package needs is indented further, and a file from GitHub has a commit. */
const LOCKED = /^ {4}([\w.-]+) \((\d+\.[^)\s]*)\)/;
const NEED = /^ {6}([\w.-]+)/;
const EXACT = /^(?:==? *)?\d[\w.+-]*$/;

export async function paketOf(files: Files, folder: string, projects: readonly string[]): Promise<Paket | undefined> {
  const own = files.pick(folder, "paket.dependencies");
  const references = files.pick(
    folder,
    ...projects.map((path) => `${nameOf(path)}.paket.references`),
    "paket.references",
  );
  const file = own ?? (references && nearestFile(files, files.ancestors(folder), "paket.dependencies"));
  if (!file) return undefined;
  const lockFile = files.pick(folderOf(file), "paket.lock");
  const required = await requiredIn(files, file);
  // A folder with no project of its own, such as a solution's, is given no packages: its projects name them.
  const isAlone = projects.length === 0 && files.find("*.references").length === 0;
  const withoutList = isAlone ? [...required.values()] : [];
  const entries = references ? entriesIn(await manifestText(files, references), REFERENCED) : withoutList;
  const groups = new Map(entries.map(({ name, group }) => [name, group]));
  return {
    file,
    lockFile,
    dependencies: entries.map(({ name, group, line }) => ({
      name,
      ...requirementOf(required.get(keyOf({ name, group }))?.version, EXACT),
      scope: scopeOf(group),
      file: references ?? file,
      line: () => line,
    })),
    lockedVersion: async ({ name }) =>
      lockFile && (await lockedIn(files, lockFile)).get(keyOf({ name, group: groups.get(name) ?? "main" }))?.version,
  };
}

export async function readPaketLock(files: Files, file: string): Promise<LockedDependency[]> {
  const entries = [...(await lockedIn(files, file)).values()];
  return entries.map(({ name, version, group, needs, line }) => ({
    name,
    version,
    scope: scopeOf(group),
    id: keyOf({ group, name }),
    needs: needs.map((needed) => keyOf({ group, name: needed })),
    file,
    line,
  }));
}

const requiredIn = oncePerScan(async (files, file) => byKey(entriesIn(await manifestText(files, file), REQUIRED)));

const lockedIn = oncePerScan(async (files, file) => {
  const text = (await lockText(files, file)) ?? "";
  if (text.trim() !== "" && !/^[A-Z]{3,}\b/m.test(text)) {
    files.diagnostics.add("invalid-file", file, "expected a section such as NUGET");
  }
  // Paket writes NuGet's 4.3.0 as "4.3".
  const entries = entriesIn(text, LOCKED);
  return byKey(entries.map((entry) => ({ ...entry, version: entry.version?.replace(/^\d+\.\d+(?=$|-)/, "$&.0") })));
});

function entriesIn(text: string, syntax: RegExp): Entry[] {
  const entries: Entry[] = [];
  let group = "main";
  for (const [i, written] of blankComments(text, SYNTAX.c).split("\n").entries()) {
    const opened = /^\s*group +(\S+)/i.exec(written)?.[1];
    const [, name, version] = syntax.exec(written) ?? [];
    if (opened) group = opened.toLowerCase();
    else if (name) entries.push({ name, version: version?.trim(), group, line: i + 1, needs: [] });
    else entries.at(-1)?.needs.push(...(NEED.exec(written)?.slice(1) ?? []));
  }
  return entries;
}

function byKey(entries: readonly Entry[]): Map<string, Entry> {
  return new Map(entries.map((entry) => [keyOf(entry), entry]));
}

function keyOf({ group, name }: Pick<Entry, "group" | "name">): string {
  return `${group} ${name.toLowerCase()}`;
}

function scopeOf(group: string): "runtime" | "development" {
  return /test|build|docs?\b|bench/.test(group) ? "development" : "runtime";
}
