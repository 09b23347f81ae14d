// A package's requirements files, with all that they include.
import { type Files, oncePerScan } from "../../tree/files.js";
import { folderOf, isAbove, nameOf, resolve } from "../../tree/paths.js";
import { isFreeze } from "./freeze.js";
import { type Declared, declare, type Manifest, type Place } from "./manifest.js";
import { isRequirementsFile, listsOf, scopeOfList } from "./names.js";
import { directEntries, parseRequirements, type RequirementsText } from "./requirements-format.js";

const readText = oncePerScan(async (files, path): Promise<RequirementsText | undefined> => {
  const parsed = parseRequirements((await files.text(path)) ?? "");
  const { entries, includes, invalidLines } = parsed;
  // Prose and other tools' settings go by this name too.
  if (invalidLines.length > entries.length + includes.length) return undefined;
  if (invalidLines.length > 0) files.diagnostics.add("invalid-file", path, `line ${invalidLines[0]} is no requirement`);
  return parsed;
});

/** The main file comes first. `hasSource` says that another manifest declares the dependencies. */
export async function readRequirements(files: Files, folder: string, hasSource: boolean): Promise<Manifest[]> {
  const manifests: Manifest[] = [];
  const seen = new Set<string>();
  for (const file of listsOf(files, folder, isRequirementsFile)) {
    const parsed = await readText(files, file);
    if (!parsed || seen.has(file)) continue;
    const scope = scopeOfList(files.relative(folder, file), manifests.length === 0);
    const group = { kind: parsed.isConda ? "conda" : "requirements", name: installedFrom(files, file) } as const;
    const manifest = await withIncludes(files, parsed, { file, scope, group }, { seen, hasSource });
    manifests.push({ ...manifest, manager: parsed.isConda ? "conda" : undefined });
  }
  return manifests;
}

/** What a list declares and pins, with every file that it includes and that is not yet `seen`. */
export async function withIncludes(
  files: Files,
  list: RequirementsText,
  place: Place,
  { seen = new Set<string>(), hasSource = false } = {},
): Promise<Manifest> {
  const manifest = { file: place.file, dependencies: [] as Declared[], pins: [] as RequirementsText["entries"] };
  const queue = [{ file: place.file, parsed: list, isConstraint: false }];
  const constraints = new Set<string>();
  seen.add(place.file);
  for (const { file, parsed, isConstraint } of queue) {
    const declared = isConstraint ? [] : declaredIn(parsed, { ...place, file }, hasSource || hasInput(files, file));
    for (const dependency of declared) manifest.dependencies.push(dependency);
    for (const entry of parsed.entries) if (entry.isPinned) manifest.pins.push(entry);
    for (const include of parsed.includes) {
      const path = includedPath(files, file, include.target, include.line);
      const limits = isConstraint || include.isConstraint;
      // A file that is a constraint here may still be a list in its own right.
      const visited = limits ? constraints : seen;
      if (path === undefined || visited.has(path)) continue;
      visited.add(path);
      const included = await readText(files, path);
      if (included) queue.push({ file: path, parsed: included, isConstraint: limits });
    }
  }
  return manifest;
}

function declaredIn({ entries, isCompiled }: RequirementsText, place: Place, hasSource: boolean): Declared[] {
  const isAnnotated = entries.some(({ via }) => via.length > 0);
  const isDump = !isAnnotated && (isCompiled || isFreeze(entries));
  if (isDump && isCompiled && hasSource) return [];
  const where: Place = isDump ? { ...place, scope: "frozen" } : place;
  return directEntries(entries).flatMap((entry) => declare(entry, where, () => entry.line));
}

function includedPath(files: Files, file: string, target: string, line: number): string | undefined {
  const path = resolve(folderOf(file), target.trim());
  if (path !== undefined && !isAbove(path)) return path;
  files.diagnostics.add("include-not-followed", file, `line ${line} includes a file outside the scanned folder`);
  return undefined;
}

/** The file to give pip: for requirements.in, the requirements.txt compiled from it. */
export function installedFrom(files: Files, file: string): string {
  return files.pick(folderOf(file), nameOf(file).replace(/\.in$/, ".txt")) ?? file;
}

function hasInput(files: Files, file: string): boolean {
  return file.endsWith(".txt") && files.pick(folderOf(file), nameOf(file).replace(/txt$/, "in")) !== undefined;
}
