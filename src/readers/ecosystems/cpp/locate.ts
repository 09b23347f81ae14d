// Which folders make a C or C++ package. Meson, Autotools and make also build other languages, or only run tasks.
import type { Files } from "../../../tree/files.js";
import type { File } from "../../../tree/listing.js";
import { bazelFilesIn } from "../bazel/locate.js";
import { enclosingFolders } from "../folders.js";
import { countSources } from "../source-counts.js";

export const MAKEFILES = ["GNUmakefile", "Makefile"];
export const CONFIGURE_FILES = ["configure.ac", "configure.in"];

const C_SOURCES = ["c", "cc", "cpp", "cxx", "cu"];
const ANY_LANGUAGE_FILES = ["meson.build", ...CONFIGURE_FILES, ...MAKEFILES];
const BUILD_FILES = ["CMakeLists.txt", ...ANY_LANGUAGE_FILES];

/** Manifests of packages that may have parts in C, each with the extensions of its own code. */
const OTHER_PACKAGES: Readonly<Record<string, readonly string[]>> = {
  "Cargo.toml": ["rs"],
  "go.mod": ["go"],
  "pyproject.toml": ["py", "pyx"],
  "setup.py": ["py", "pyx"],
  "requirements.txt": ["ipynb"],
  "package.json": ["js", "ts", "tsx"],
  Gemfile: ["rb"],
  "composer.json": ["php"],
  DESCRIPTION: ["r"],
  "mix.exs": ["ex"],
  "rebar.config": ["erl"],
  "dune-project": ["ml"],
  "build.zig": ["zig"],
  "Package.swift": ["swift"],
  "pubspec.yaml": ["dart"],
  "pom.xml": ["java"],
  "build.gradle": ["java", "kt"],
  "build.gradle.kts": ["java", "kt"],
};

/** Languages that these build systems compile too, and that need no manifest of their own. */
const OTHER_SOURCES = ["vala", "f", "f90", "rs", "go", "java", "hs", "ml", "d", "nim", "cr", "erl", "lisp", "scm"];

export function locate(files: Files, { folder, name }: File): string | undefined {
  // A vcpkg port is a recipe for someone else's library.
  if (files.pick(folder, "portfile.cmake")) return undefined;
  const mayBuildAnything = ANY_LANGUAGE_FILES.some((one) => one.toLowerCase() === name);
  return !mayBuildAnything || startsCBuild(files, folder) ? folder : undefined;
}

/** Whether a folder holds C or C++ code that belongs neither to a build above it nor to another language's package. */
export function startsCBuild(files: Files, folder: string): boolean {
  const sources = countSources(files, folder, C_SOURCES);
  if (sources === 0 || countSources(files, folder, OTHER_SOURCES) > sources) return false;
  // Many C programs embed Lua scripts. With a rockspec, and more Lua than C, the C is a part of a Lua package.
  const hasRockspec = files.inFolder(folder).some(({ extension }) => extension === "rockspec");
  if (hasRockspec && countSources(files, folder, ["lua"]) > sources) return false;
  return enclosingFolders(files, folder).every((at) => {
    if (at !== folder && (files.pick(at, ...BUILD_FILES) || bazelFilesIn(files, at).length > 0)) return false;
    // A C project may have a manifest for a few scripts that build its docs or run its tests.
    const few = countSources(files, at, C_SOURCES) / 4;
    return Object.entries(OTHER_PACKAGES).every(
      ([manifest, extensions]) => !files.pick(at, manifest) || countSources(files, at, extensions) < few,
    );
  });
}
