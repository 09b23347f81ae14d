// The folders of Go code in a module, and the programs among them.
import { append, unique } from "../../../base/collections.js";
import { folderOf, join } from "../../../base/paths.js";
import { type Files, oncePerScan } from "../../../tree/files.js";

// The pattern "./..." passes over these folders.
const IGNORED = /(?:^|\/)(?:[_.][^/]|testdata(?:\/|$))/;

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

/** The module's own folder if that is a program, else its only package, else the only program in cmd/. */
export async function onlyProgram(files: Files, module: string): Promise<string | undefined> {
  if (await isProgram(files, module)) return module;
  const packages = packagesByModule(files, "").get(module) ?? [];
  const programs = join(module, "cmd");
  const isInCmd = (folder: string): boolean =>
    (folder === programs || folderOf(folder) === programs) && files.pick(folder, "main.go") !== undefined;
  const [only, another] = packages.length === 1 ? packages : packages.filter(isInCmd);
  return only !== undefined && another === undefined && (await isProgram(files, only)) ? only : undefined;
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
