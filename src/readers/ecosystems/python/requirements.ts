// A package's requirements files, with all that they include.
import { unique } from "../../../base/collections.js";
import { folderOf, nameOf, resolve } from "../../../base/paths.js";
import { type Files, oncePerScan } from "../../../tree/files.js";
import type { LockedDependency } from "../facts.js";
import { mayFollow } from "../included.js";
import { isFreeze, isPinnedThroughout } from "./freeze.js";
import { LOCK_FILES } from "./lock.js";
import { type Declared, declare, type Manifest, type Place } from "./manifest.js";
import { installedFrom, scopeOfList } from "./names.js";
import { directEntries, edgesByComments, parseRequirements, type RequirementsText } from "./requirements-format.js";

const readText = oncePerScan(async (files, path): Promise<RequirementsText | undefined> => {
  const parsed = parseRequirements((await files.text(path)) ?? "");
  const { entries, includes, invalidLines } = parsed;
  // Some requirements.txt files hold prose or another tool's settings. Bad lines are reported only in a file that is
  // mostly requirements, or that lies beside Python code.
  const isList = invalidLines.length <= entries.length + includes.length;
  const isForPip = isList || files.inFolder(folderOf(path)).some(({ extension }) => extension === "py");
  if (isForPip && invalidLines.length > 0) {
    files.diagnostics.add("invalid-file", path, `line ${invalidLines[0]} is no requirement`);
  }
  return isList ? parsed : undefined;
});

/** `own` are the folder's lists, the main one first. `projects` are its pyproject.toml, Pipfile and the like. */
export async function readRequirements(
  files: Files,
  folder: string,
  own: string[],
  projects: Manifest[],
): Promise<Manifest[]> {
  const manifests: Manifest[] = [];
  const seen = new Set<string>();
  const isDeclared = projects.some(({ dependencies }) => dependencies.some(({ scope }) => scope === "runtime"));
  const named = projects.flatMap(({ file, lists = [] }) =>
    lists.map((written) => resolve(folder, written.trim())).filter((path) => mayFollow(files, file, path)),
  );
  for (const file of unique([...own, ...named])) {
    const parsed = await readText(files, file);
    if (!parsed || seen.has(file)) continue;
    const scope = scopeOfList(files.relative(folder, file), manifests.length === 0 || named.includes(file));
    const group = { kind: parsed.isConda ? "conda" : "requirements", name: installedFrom(files, file) } as const;
    const manifest = await withIncludes(files, parsed, { file, scope, group }, { seen, isDeclared });
    manifests.push({ ...manifest, manager: parsed.isConda ? "conda" : undefined });
  }
  return manifests;
}

/**
 * What a list declares and pins, with every file that it includes and that is not yet `seen`. `isDeclared` says that
 * another manifest declares the dependencies.
 */
export async function withIncludes(
  files: Files,
  list: RequirementsText,
  place: Place,
  { seen = new Set<string>(), isDeclared = false } = {},
): Promise<Manifest> {
  const manifest = {
    file: place.file,
    hasHashes: false,
    dependencies: [] as Declared[],
    pins: [] as RequirementsText["entries"],
    resolved: [] as LockedDependency[],
  };
  const scope = place.scope === "development" ? "development" : "runtime";
  const queue = [{ file: place.file, parsed: list, isConstraint: false }];
  const constraints = new Set<string>();
  seen.add(place.file);
  for (const { file, parsed, isConstraint } of queue) {
    const isDerived =
      (hasInFile(files, file) && isPinnedThroughout(parsed.entries)) ||
      (isDeclared && (parsed.isCompiled || isExport(files, file, parsed)));
    manifest.hasHashes ||= parsed.hasHashes;
    const declared = isConstraint ? [] : declaredIn(parsed, { ...place, file }, isDerived);
    for (const dependency of declared) manifest.dependencies.push(dependency);
    for (const entry of parsed.entries) if (entry.isPinned) manifest.pins.push(entry);
    const isResolved = !isConstraint && (isDerived || parsed.entries.length > declared.length);
    if (isResolved) manifest.resolved = manifest.resolved.concat(lockedIn(parsed, file, scope));
    for (const include of parsed.includes) {
      const path = resolve(folderOf(file), include.target.trim());
      const onlyConstrains = isConstraint || include.isConstraint;
      // A file that is a constraint here may still be a list in its own right.
      const visited = onlyConstrains ? constraints : seen;
      if (!mayFollow(files, file, path) || visited.has(path)) continue;
      visited.add(path);
      const included = await readText(files, path);
      if (included) queue.push({ file: path, parsed: included, isConstraint: onlyConstrains });
    }
  }
  return manifest;
}

/** The entries of a list that a resolver wrote. Each list is resolved apart, so an id has the file's name. */
export function lockedIn(
  { entries }: RequirementsText,
  file: string,
  scope: "runtime" | "development",
): (LockedDependency & { marker?: string })[] {
  const needsOf = edgesByComments(entries);
  const idOf = (name: string): string => `${file} ${name}`;
  return entries.flatMap(({ name, registry, qualifiers, version, marker, path, line }) =>
    path === undefined
      ? {
          name,
          registry,
          qualifiers,
          version,
          marker,
          scope,
          id: idOf(name),
          needs: needsOf?.(name).map(idOf),
          file,
          line,
        }
      : [],
  );
}

/** A list that was resolved from another manifest (`isDerived`) declares only what its annotations say was asked for. */
function declaredIn({ entries, isCompiled }: RequirementsText, place: Place, isDerived: boolean): Declared[] {
  const isAnnotated = entries.some(({ via }) => via.length > 0);
  if (isDerived && !isAnnotated) return [];
  const isDump = !isAnnotated && (isCompiled || isFreeze(entries));
  const where: Place = isDump ? { ...place, scope: "frozen" } : place;
  return directEntries(entries).map((entry) => declare(entry, where, () => entry.line));
}

/**
 * Whether a manager exported the file from its lock file. No header says so, but it lies beside that file and is
 * pinned.
 */
function isExport(files: Files, file: string, { entries }: RequirementsText): boolean {
  const isBesideLock = files.pick(folderOf(file), ...Object.keys(LOCK_FILES)) !== undefined;
  return isBesideLock && nameOf(file) === "requirements.txt" && isPinnedThroughout(entries);
}

/** requirements.txt is compiled from the requirements.in beside it. */
function hasInFile(files: Files, file: string): boolean {
  return file.endsWith(".txt") && files.pick(folderOf(file), nameOf(file).replace(/txt$/, "in")) !== undefined;
}
