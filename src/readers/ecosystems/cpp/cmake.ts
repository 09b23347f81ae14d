// A CMake project: a CMakeLists.txt, with the folders that it adds and the modules that it includes.

import { folderOf, isWithin, join, resolve } from "../../../base/paths.js";
import type { ToolchainVersion } from "../../../base/terms.js";
import { plainVersion } from "../../../base/versions.js";
import { expandReferences } from "../../../formats/references.js";
import { type Files, oncePerScan } from "../../../tree/files.js";
import { enclosingFolders } from "../folders.js";
import { mayInclude } from "../included.js";
import { isCopyOrSample } from "./build.js";
import { type Call, callsOf } from "./cmake-script.js";

export interface CMakeProject {
  file: string;
  name?: string;
  /** Those of all its files. */
  calls: Call[];
  /** The folders that it adds, at any depth, each with the call that adds it. */
  folders: Map<string, Call>;
  /** A variable has the value that `nearer` gives, or else the first that the project sets. */
  expand(text: string | undefined, nearer?: (name: string) => string | undefined): string | undefined;
}

const VARIABLE = /\$\{([\w.-]+)\}/g;

/**
 * A path that starts with ${CMAKE_CURRENT_SOURCE_DIR}, ${PROJECT_SOURCE_DIR}, ${CMAKE_CURRENT_LIST_DIR} or the like.
 */
const FROM_FOLDER_VARIABLE = /^\$\{(\w+_(?:SOURCE|LIST)_DIR)\}\/(.*)/;

/** The project that starts in a folder, unless a project above builds the folder as one of its parts. */
export async function cmakeProjectIn(files: Files, folder: string): Promise<CMakeProject | undefined> {
  const file = files.pick(folder, "CMakeLists.txt");
  if (!file) return undefined;
  if (folder === ".") return readProject(files, file);
  if (!(await callsOf(files, file)).some(({ command }) => command === "project")) return undefined;
  for (const ancestor of enclosingFolders(files, folder).slice(1)) {
    const above = files.pick(ancestor, "CMakeLists.txt");
    if (!above) continue;
    const isCopy = /(?:^|\/)(?:extern|deps\/|contrib\/|submodules\/)/i.test(files.relative(ancestor, folder));
    if (isCopy || (await readProject(files, above)).folders.has(folder)) return undefined;
  }
  return readProject(files, file);
}

const readProject = oncePerScan(async (files: Files, top: string): Promise<CMakeProject> => {
  const root = folderOf(top);
  const variables = new Map<string, string>();
  const expand: CMakeProject["expand"] = (text, nearer) =>
    expandReferences(text, VARIABLE, (name) => nearer?.(name) ?? variables.get(name));
  const project: CMakeProject = { file: top, calls: [], folders: new Map(), expand };
  // Each file, with the folder in which its paths start.
  const scripts = new Map([[top, root]]);
  for (const [file, current] of scripts) {
    for (const call of await callsOf(files, file)) {
      project.calls.push(call);
      const [first = "", second] = call.args;
      if (call.command === "set" && second !== undefined && !variables.has(first)) variables.set(first, second);
      if (call.command === "project" && file === top) project.name ??= expand(first);
      if (call.command !== "add_subdirectory" && call.command !== "include") continue;
      const [, base = "", rest = first] = FROM_FOLDER_VARIABLE.exec(first) ?? [];
      const sourceFolder = base === "" || base.includes("CURRENT") ? current : root;
      const start = base.endsWith("LIST_DIR") ? folderOf(file) : sourceFolder;
      const written = expand(rest);
      const path = written === undefined ? undefined : resolve(start, written);
      if (!path) continue;
      const isFolder = call.command === "add_subdirectory";
      const script = isFolder ? join(path, "CMakeLists.txt") : (moduleNamed(files, root, first) ?? path);
      if (!mayInclude(files, file, script)) continue;
      if (isFolder) project.folders.set(path, call);
      const isOwn = isWithin(root, script) && !(isFolder && isCopyOrSample(files.relative(root, path)));
      if (isOwn && !scripts.has(script)) scripts.set(script, isFolder ? path : current);
    }
  }
  return project;
});

/** `cmake_minimum_required(VERSION 3.21...3.30)` accepts 3.21 and all that follow. */
export function oldestCMake({ file, calls, expand }: CMakeProject): ToolchainVersion[] {
  const call = calls.find((one) => one.command === "cmake_minimum_required" && one.file === file);
  const version = plainVersion(expand(call?.args[1])?.split("...")[0]);
  return version ? [{ id: "cmake", version, kind: "minimum", file, line: call?.line() }] : [];
}

/** `include(Name)` searches a module path, which is nearly always a folder of the project. */
function moduleNamed(files: Files, root: string, name: string): string | undefined {
  if (!/^[\w-]+$/.test(name)) return undefined;
  return files.find(`${name}.cmake`).find(({ path }) => isWithin(root, path))?.path;
}
