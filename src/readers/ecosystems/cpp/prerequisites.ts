// What the machine needs to build and test a C or C++ package: compilers, build programs and libraries.
import { isWithin } from "../../../base/paths.js";
import type { Location, Prerequisite } from "../../../base/terms.js";
import { argumentOf, textOf } from "../../../formats/calls.js";
import type { Workplace } from "../program.js";
import { type CMakeProject, cmakeProjectIn } from "./cmake.js";
import { certainCalls } from "./cmake-conditions.js";
import { debianPackageOf } from "./debian-packages.js";
import { callsOf as mesonCallsOf } from "./meson.js";

interface Needs {
  programs: string[];
  /** Whether the build stops if it does not find the library that is asked for at this place. */
  requires(place: Location): boolean | Promise<boolean>;
  /** The libraries that the build downloads where the machine lacks them, in lower case. */
  downloaded?: readonly string[];
}

/** A build may treat these as optional, but without them it defines no test, and its test command passes. */
const TEST_LIBRARIES = /^(?:check|cmocka|cppunit|criterion|cunit|doctest|gmock|gtest(?:_main)?)$/i;
/** CMake's `find_package` finds these programs. */
const FOUND_PROGRAMS = new Map(
  Object.entries({ PkgConfig: "pkg-config", BISON: "bison", FLEX: "flex", Protobuf: "protoc" }),
);

export async function prerequisitesOf(place: Workplace): Promise<Prerequisite[]> {
  const { manager, manifests, dependencies } = place.facts;
  const [file] = manifests;
  if (!file || manager === "bazel") return [];
  const { programs, requires, downloaded = [] } = await needsOf(place, file);
  const found = programs.map((name): Prerequisite => ({ kind: "program", name, file }));
  // Conan and vcpkg bring the libraries.
  for (const dependency of manager === "conan" || manager === "vcpkg" ? [] : dependencies) {
    const name = debianPackageOf(dependency.name);
    if (!name || dependency.scope === "local" || downloaded.some((other) => debianPackageOf(other) === name)) continue;
    const where = { file: dependency.file, line: dependency.line() };
    if (TEST_LIBRARIES.test(dependency.name) || (await requires(where)))
      found.push({ kind: "system-package", name, ...where });
  }
  return found;
}

async function needsOf(place: Workplace, file: string): Promise<Needs> {
  const cmake = await cmakeProjectIn(place.files, place.folder);
  if (cmake) return cmakeNeeds(place, cmake);
  return file.endsWith("meson.build") ? mesonNeeds(place, file) : makeNeeds(place, file);
}

async function cmakeNeeds({ files, folder, facts }: Workplace, project: CMakeProject): Promise<Needs> {
  const required = certainCalls(project).filter(({ args }) => args.includes("REQUIRED"));
  const places = new Set(required.map(({ file, line }) => `${file}:${line()}`));
  const words = project.calls.find(({ command }) => command === "project")?.args.slice(1) ?? [];
  const languages = words.filter((word) => ["C", "CXX", "NONE"].includes(word));
  // With no language named, CMake looks for both compilers.
  const has = (language: string): boolean => languages.length === 0 || languages.includes(language);
  const presets = facts.defaultCommands.build?.includes("--preset")
    ? files.pick(folder, "CMakePresets.json")
    : undefined;
  const usesNinja = presets !== undefined && (await files.text(presets))?.includes('"Ninja');
  const fetches = project.calls.filter(({ command }) =>
    /^(?:fetchcontent_declare|externalproject_add|cpm)/.test(command),
  );
  const names = [...fetches.flatMap(({ args }) => args.slice(0, 2)), ...project.folders.keys()];
  return {
    programs: [
      ...(has("C") ? ["cc"] : []),
      ...(has("CXX") ? ["c++"] : []),
      usesNinja ? "ninja" : "make",
      ...required.flatMap(({ args }) => FOUND_PROGRAMS.get(args[0] ?? "") ?? []),
    ],
    requires: ({ file, line }) => places.has(`${file}:${line}`),
    downloaded: names.map((name) => name.replace(/^.*\/|[#@].*/g, "").replace(/^googletest$/i, "gtest")),
  };
}

async function mesonNeeds({ files, facts }: Workplace, top: string): Promise<Needs> {
  const project = (await mesonCallsOf(files, top)).find(({ name }) => name === "project");
  const languages = project?.args.slice(1).flatMap(({ key, texts }) => (key ? [] : texts.map(({ value }) => value)));
  const wraps = facts.dependencies.filter(({ file }) => file.endsWith(".wrap"));
  return {
    programs: [
      ...(languages?.includes("c") ? ["cc"] : []),
      ...(languages?.includes("cpp") ? ["c++"] : []),
      "ninja",
      ...(facts.dependencies.length > wraps.length ? ["pkg-config"] : []),
    ],
    async requires({ file, line }) {
      const calls = (await mesonCallsOf(files, file)).filter((call) => call.line() === line);
      const isOptional = calls.some(
        (call) => textOf(call, "fallback") || (argumentOf(call, "required")?.words[0] ?? "true") !== "true",
      );
      const above = ((await files.text(file)) ?? "").split("\n").slice(0, line);
      return file === top && !isOptional && !isInBlock(above, /^\s*if\b/, /^\s*endif\b/);
    },
    downloaded: wraps.map(({ name }) => name),
  };
}

/** For a Makefile, and for Autotools, which writes one. */
async function makeNeeds({ files, folder, facts }: Workplace, top: string): Promise<Needs> {
  const needsAutoreconf = facts.manager === "autotools" && !files.pick(folder, "configure");
  const macros = needsAutoreconf ? ((await files.text(top)) ?? "") : "";
  const has = (...patterns: string[]): boolean =>
    patterns.some((pattern) => files.find(pattern).some(({ path }) => isWithin(folder, path)));
  return {
    programs: [
      ...(has("*.c") ? ["cc"] : []),
      ...(has("*.cpp", "*.cc", "*.cxx") ? ["c++"] : []),
      "make",
      // autoreconf needs their macros to write `configure`.
      ...(/^[ \t]*(?:LT_INIT|A[CM]_PROG_LIBTOOL)/m.test(macros) ? ["libtoolize"] : []),
      ...(/^[ \t]*PKG_CHECK_MODULES/m.test(macros) ? ["pkg-config"] : []),
    ],
    async requires({ file, line }) {
      const above = ((await files.text(file)) ?? "").split("\n").slice(0, line);
      // Given an action for "not found", or inside another macro, a check of configure's may fail without harm.
      if (facts.manager === "autotools") return /^PKG_CHECK_MODULES\([^,]*,[^,]*\)\s*$/.test(above.at(-1) ?? "");
      return file === facts.manifests[0] && !isInBlock(above, /^\s*ifn?(?:eq|def)\b/, /^\s*endif\b/);
    },
  };
}

/** Whether a block is still open after these lines. */
function isInBlock(lines: readonly string[], opens: RegExp, closes: RegExp): boolean {
  return lines.filter((line) => opens.test(line)).length > lines.filter((line) => closes.test(line)).length;
}
