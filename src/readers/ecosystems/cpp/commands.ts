import { shellWord } from "../../../base/quoting.js";
import type { Commands } from "../../../base/terms.js";
import { asList, asTexts, at, textAt } from "../../../formats/values.js";
import type { Files } from "../../../tree/files.js";
import type { CMakeProject } from "./cmake.js";
import { testingFolderOf, testOptionsOf } from "./cmake-tests.js";

interface Setup {
  cmake?: CMakeProject;
  /** The code of the conanfile. */
  conan?: string;
  usesVcpkg: boolean;
}

const VCPKG_TOOLCHAIN = ' -DCMAKE_TOOLCHAIN_FILE="$VCPKG_ROOT/scripts/buildsystems/vcpkg.cmake"';
const CONAN_TOOLCHAIN = " -DCMAKE_TOOLCHAIN_FILE=conan_toolchain.cmake -DCMAKE_BUILD_TYPE=Release";

const SYSTEM_WORDS = ["win", "msvc", "linux", "mac", "osx", "ios", "android", "wasm", "arm"];

/** Whether a preset's name says that it is for one system, or for Visual Studio, CI, a sanitizer or coverage. */
function isSpecialPreset(name: string): boolean {
  return SYSTEM_WORDS.some((word) => name.toLowerCase().includes(word)) || /vs\d|\bci\b|san\b|cov/i.test(name);
}

export async function commandsOf(files: Files, folder: string, { cmake, conan, usesVcpkg }: Setup): Promise<Commands> {
  const install = usesVcpkg ? { install: "vcpkg install" } : {};
  if (conan !== undefined) return withConan(conan, cmake);
  if (!cmake?.calls.some(({ command, file }) => command === "project" && file === cmake.file)) return install;
  const presets = await presetCommands(files, folder);
  return { ...install, ...(presets ?? plainCommands(cmake, usesVcpkg ? VCPKG_TOOLCHAIN : "")) };
}

function plainCommands(cmake: CMakeProject, options: string): Commands {
  const testOptions = testOptionsOf(cmake);
  const testingFolder = testingFolderOf(cmake);
  const switches = (testOptions ?? []).map((name) => ` -D${name}=ON`).join("");
  return {
    build: `cmake -B build${options}${switches} && cmake --build build`,
    ...(testOptions && { test: `ctest --test-dir ${testingFolder === "." ? "build" : `build/${testingFolder}`}` }),
  };
}

/** With a layout, Conan picks the build folder and writes a preset for it. */
function withConan(conan: string, cmake: CMakeProject | undefined): Commands {
  const install = "conan install . --build=missing";
  // Only Conan 1 can load a recipe that imports from `conans`, and it builds with other arguments.
  if (/^from conans import .*\bConanFile\b/m.test(conan)) return { install };
  // No option can be turned on here, so the tests must need none.
  const hasTests = cmake && testingFolderOf(cmake) === "." && testOptionsOf(cmake)?.length === 0;
  const test = hasTests &&
    /\bcmake_layout\b/.test(conan) &&
    conan.includes("CMakeToolchain") && { test: "ctest --preset conan-release" };
  if (/\bdef build\(/.test(conan)) return { install, build: "conan build . --build=missing", ...test };
  if (!cmake || !conan.includes("CMakeToolchain")) return { install };
  if (conan.includes("cmake_layout")) {
    return { install, build: "cmake --preset conan-release && cmake --build --preset conan-release", ...test };
  }
  return { install: `${install} --output-folder=build`, ...plainCommands(cmake, CONAN_TOOLCHAIN) };
}

/** The first build preset that suits any machine, with its configure and test presets. */
async function presetCommands(files: Files, folder: string): Promise<Commands | undefined> {
  const file = files.pick(folder, "CMakePresets.json");
  const presets = file && (await files.json(file));
  const usable = (kind: string): { name: string; configure?: string }[] =>
    asList(at(presets, kind)).flatMap((preset) => {
      const name = textAt(preset, "name");
      const isForOneSystem = withAncestors(preset, asList(at(presets, kind))).some(needsOneSystem);
      const isUsable = name && !at(preset, "hidden") && !isForOneSystem && !isSpecialPreset(name);
      return isUsable ? [{ name, configure: textAt(preset, "configurePreset") }] : [];
    });
  const configurable = new Set(usable("configurePresets").map(({ name }) => name));
  const build = usable("buildPresets").find(({ configure }) => configure && configurable.has(configure));
  if (!build?.configure) return undefined;
  const test = usable("testPresets").find(({ configure }) => configure === build.configure);
  return {
    build: `cmake --preset ${shellWord(build.configure)} && cmake --build --preset ${shellWord(build.name)}`,
    ...(test && { test: `ctest --preset ${shellWord(test.name)}` }),
  };
}

/** A preset, and all that it inherits from. */
function withAncestors(preset: unknown, all: readonly unknown[]): unknown[] {
  const found = new Set([preset]);
  for (const one of found) {
    for (const name of asTexts(at(one, "inherits"))) found.add(all.find((other) => at(other, "name") === name));
  }
  return [...found];
}

function needsOneSystem(preset: unknown): boolean {
  const compiler = textAt(preset, "cacheVariables", "CMAKE_CXX_COMPILER") ?? "";
  const generator = textAt(preset, "generator") ?? "";
  return (
    Boolean(at(preset, "condition")) ||
    /\bcl$|\.exe$/.test(compiler) ||
    /Visual Studio|Xcode|MinGW|NMake/.test(generator)
  );
}
