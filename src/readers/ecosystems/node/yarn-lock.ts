import { append, memoize, unique } from "../../../base/collections.js";
import { textAt } from "../../../formats/values.js";
import { type Files, oncePerScan } from "../../../tree/files.js";
import type { LockedDependency } from "../facts.js";
import { bestVersion, lockText, reachableFrom } from "../locks.js";
import { dependenciesOf } from "./dependencies.js";
import { type LockQuery, splitAtVersion } from "./lock-format.js";
import { rangeOf, readManifest } from "./manifest.js";
import { gitQualifiersIn, isLocalRange, resolveAlias } from "./ranges.js";
import { membersOf } from "./workspace.js";
import { allEntries, type FullEntry, requestsIn, type YarnEntry } from "./yarn-entries.js";

// As Yarn 1 to 4 write an entry, its version is on the line after its heading. A scan needs no more than those two.
const ENTRY_START = /^("?@?[^\s#@]+@.*):\n {2}version:? ["']?([^"'\s]+)/gm;

export async function findVersion(
  files: Files,
  { lockFile, key, range, requirement }: LockQuery,
): Promise<string | undefined> {
  const entries = (await entriesByName(files, lockFile)).get(key) ?? [];
  const versions = unique(entries.flatMap((entry) => entry.version ?? []));
  if (range === undefined) return versions.length === 1 ? versions[0] : undefined;
  const match = entryFor(entries, key, range);
  if (match) return match.version;
  // No entry has this range: a resolution or a catalog replaced it, or the file is stale.
  return bestVersion(versions, requirement, "npm");
}

export async function listAll(files: Files, file: string, root: string): Promise<LockedDependency[]> {
  const entries = await allEntries(files, file);
  const byName = indexByName(entries);
  const asked = new Set(entries.flatMap(({ needs }) => needs.map(withoutProtocol)));
  const entriesFor = memoize((request: string): FullEntry[] => {
    const [name, range] = splitAtVersion(request);
    const named = byName.get(name) ?? [];
    const match = entryFor(named, name, range);
    if (match) return isOwn(match) ? [] : [match];
    // A resolution replaced the range. Its entry is one that no package asks for; failing that, any may be meant.
    const others = named.filter((entry) => !isOwn(entry));
    const forced = others.filter((entry) => !requestsIn(entry).some((one) => asked.has(withoutProtocol(one))));
    return forced.length > 0 ? forced : others;
  });
  // Yarn 1 has no entry for a member of the workspace.
  const own = new Set<string | undefined>();
  for (const folder of await membersOf(files, root)) own.add(textAt((await readManifest(files, folder))?.data, "name"));
  const requests = await runtimeRequests(files, root);
  const needed = reachableFrom(requests?.flatMap(entriesFor) ?? entries, ({ needs }) => needs.flatMap(entriesFor));
  return entries.flatMap((entry) => {
    if (isOwn(entry)) return [];
    const { name } = resolveAlias(...sourceOf(entry));
    return {
      name,
      version: entry.version,
      qualifiers: gitQualifiersIn(sourceOf(entry)[1]),
      scope: needed.has(entry) ? "runtime" : "development",
      id: entry.heading,
      needs: entry.needs.flatMap(entriesFor).map(({ heading }) => heading),
      lacks: entry.needs.map((request) => splitAtVersion(request)[0]).find((one) => !byName.has(one) && !own.has(one)),
      file,
      line: entry.line,
    };
  });
}

/** Yarn's lock file does not tell what is for development, so the manifests must. Undefined if there are none. */
async function runtimeRequests(files: Files, root: string): Promise<string[] | undefined> {
  const folders = [root, ...(await membersOf(files, root))];
  const manifests = (await Promise.all(folders.map((folder) => readManifest(files, folder)))).filter((one) => !!one);
  if (manifests.length === 0) return undefined;
  return manifests.flatMap((manifest) =>
    dependenciesOf(manifest)
      .filter(({ scope }) => scope === "runtime")
      .map(({ name, alias = name }) => `${alias}@${rangeOf(manifest, alias)}`),
  );
}

/** Before Yarn 4, an entry's heading has "a@npm:^1" where the packages that need it have "a@^1". */
function withoutProtocol(request: string): string {
  return request.replace("@npm:", "@");
}

function sourceOf(entry: FullEntry): [name: string, source: string] {
  return splitAtVersion(entry.resolution ?? requestsIn(entry)[0] ?? "");
}

/** Yarn 2 and later put the package that asked after the path: "file:./a.tgz::locator=app". */
function isOwn(entry: FullEntry): boolean {
  return isLocalRange(sourceOf(entry)[1].split(/::|#/, 1)[0] as string);
}

function entryFor<Entry extends YarnEntry>(entries: readonly Entry[], name: string, range: string): Entry | undefined {
  const wanted = [`${name}@${range}`, `${name}@npm:${range}`];
  return entries.find((entry) => requestsIn(entry).some((request) => wanted.includes(request)));
}

const entriesByName = oncePerScan(async (files, path): Promise<Map<string, YarnEntry[]>> => {
  const text = (await lockText(files, path)) ?? "";
  const entries: YarnEntry[] = [];
  for (let match = ENTRY_START.exec(text); match; match = ENTRY_START.exec(text)) {
    entries.push({ heading: match[1] as string, version: match[2] });
  }
  // The pattern misses the headings that a formatter has put in single quotes, so such a file is parsed whole.
  return indexByName(entries.length > 0 && !text.includes("\n'") ? entries : await allEntries(files, path));
});

function indexByName<Entry extends YarnEntry>(entries: readonly Entry[]): Map<string, Entry[]> {
  const byName = new Map<string, Entry[]>();
  for (const entry of entries) {
    const { heading } = entry;
    // An alias shares its entry with the real name.
    const requests = /@npm:[@a-z]/.test(heading)
      ? requestsIn(entry)
      : [heading.startsWith('"') ? heading.slice(1) : heading];
    for (const name of new Set(requests.map((request) => splitAtVersion(request)[0]))) append(byName, name, entry);
  }
  return byName;
}
