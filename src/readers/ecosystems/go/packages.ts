// The folders of Go code in a module, and the programs among them.
import { append, unique } from "../../../base/collections.js";
import { folderOf, join, nameOf } from "../../../base/paths.js";
import { type Files, oncePerScan } from "../../../tree/files.js";

// The pattern "./..." passes over these folders.
const IGNORED = /(?:^|\/)(?:[_.][^/]|testdata(?:\/|$))/;

/** A program with such a name serves the module's upkeep. */
const HELPER = /^(?:gen|generate|codegen|docs?|gendocs?|docgen|tools?|examples?|demo|bench|benchmark|tests?)$/;

/** The folders that "./..." matches in each module, by the module's folder. */
const packagesByModule = oncePerScan((files) => {
  const modules = new Set(files.find("go.mod").map(({ folder }) => folder));
  const packages = new Map<string, string[]>();
  for (const folder of unique(files.find("*.go").map((file) => file.folder))) {
    let module = folder;
    while (module !== "." && !modules.has(module)) module = folderOf(module);
    if (!IGNORED.test(files.relative(module, folder))) append(packages, module, folder);
  }
  return packages;
});

/** The module's own folder if that is a program, else its only package, else the main program in cmd/. `name` is the module's. */
export async function onlyProgram(files: Files, module: string, name: string): Promise<string | undefined> {
  if (await isProgram(files, module)) return module;
  const packages = packagesByModule(files, "").get(module) ?? [];
  const programs = join(module, "cmd");
  const isInCmd = (folder: string): boolean =>
    (folder === programs || folderOf(folder) === programs) &&
    !HELPER.test(nameOf(folder)) &&
    files.pick(folder, "main.go", `${nameOf(folder)}.go`) !== undefined;
  const found = packages.length === 1 ? packages : packages.filter(isInCmd);
  const started = found.length > 1 ? await startedByImage(files, module, found) : found;
  const [only, another] = started.length > 0 ? started : found.filter((folder) => nameOf(folder) === name);
  return only !== undefined && another === undefined && (await isProgram(files, only)) ? only : undefined;
}

/** Of several programs, those that the module's Dockerfile starts. */
async function startedByImage(files: Files, module: string, programs: readonly string[]): Promise<string[]> {
  const file = files.pick(module, "Dockerfile");
  const lines = ((file && (await files.text(file))) ?? "").match(/^(?:ENTRYPOINT|CMD)\b.*/gm) ?? [];
  const started = lines.map((line) => nameOf(/^\w+\W+([\w./-]+)/.exec(line)?.[1] ?? ""));
  return programs.filter((folder) => started.includes(nameOf(folder)));
}

export function hasOnePackage(files: Files, module: string): boolean {
  return packagesByModule(files, "").get(module)?.length === 1;
}

/** A file with a build constraint does not count: a generator has `package main` under `//go:build ignore`. */
async function isProgram(files: Files, folder: string): Promise<boolean> {
  const isSource = ({ name }: { name: string }): boolean => name.endsWith(".go") && !name.endsWith("_test.go");
  const path = files.pick(folder, "main.go") ?? files.inFolder(folder).find(isSource)?.path;
  const text = (path && (await files.source(path))) ?? "";
  return /^package main\b/m.test(text) && !/^\/\/(?:go:| \+)build /m.test(text);
}
