import { depthOf, isWithin } from "../../../base/paths.js";
import type { Files } from "../../../tree/files.js";
import type { Dependency, PackageFacts, Requirement } from "../facts.js";

/** What the files of one build system say. Conan or vcpkg may stand beside it, and is then the manager. */
export type Build = Pick<
  PackageFacts,
  "manager" | "name" | "manifests" | "toolchains" | "dependencies" | "defaultCommands"
>;

/** Parts of the C library or of the compiler, which builds look for like any other library. In lower case. */
const SYSTEM_LIBRARIES = new Set(
  `c m dl dld rt pthread pthreads thread threads util resolv nsl socket xnet gcc gcc_s stdc++ stdc++fs c++ atomic
  kernel32 user32 advapi32 shell32 gdi32 ole32 winmm ws2_32 wsock32 mingw32`.split(/\s+/),
);

const COPIED_FOLDERS = ["extern", "external", "externals", "ext", "deps", "contrib", "submodules", "subprojects"];
const SAMPLE_FOLDERS = [
  "example",
  "examples",
  "sample",
  "samples",
  "demo",
  "demos",
  "bench",
  "benchmark",
  "benchmarks",
];

/**
 * Whether a folder is in a copy of another project, an example or a benchmark. What those need is not this project's
 * stack.
 */
export function isCopyOrSample(folder: string): boolean {
  const names = folder.toLowerCase().split("/");
  return names.some((name) => COPIED_FOLDERS.includes(name) || SAMPLE_FOLDERS.includes(name));
}

/** A library as a dependency, or nothing if its name holds a variable, or is part of the system. */
export function library(
  name: string | undefined,
  requirement: Requirement,
  file: string,
  line: () => number,
): Dependency[] {
  if (!name || !/^\w[\w.+-]*$/.test(name) || SYSTEM_LIBRARIES.has(name.toLowerCase())) return [];
  const scope = /(?:^|\/)(?:unit_?)?test(?:s|ing)?\//i.test(file) ? "development" : "runtime";
  return [{ name, ...requirement, scope, file, line }];
}

/** The files that fit a pattern in a project's folder and below, the topmost first. */
export function ownFiles(files: Files, folder: string, pattern: string): string[] {
  const within = files.find(pattern).filter(({ path }) => isWithin(folder, path));
  return within
    .filter((file) => !isCopyOrSample(files.relative(folder, file.folder)))
    .map(({ path }) => path)
    .sort((a, b) => depthOf(a) - depthOf(b));
}
