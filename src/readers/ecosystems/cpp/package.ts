// One C or C++ package: its build system, with Conan or vcpkg to fetch the libraries.

import { folderOf, nameOf } from "../../../base/paths.js";
import type { Files } from "../../../tree/files.js";
import type { PackageFacts } from "../facts.js";
import { enclosingFolders } from "../folders.js";
import { isLeftoverLock } from "../locks.js";
import { soleManager } from "../manager.js";
import { readAutotools } from "./autotools.js";
import type { Build } from "./build.js";
import { type CMakeProject, cmakeProjectIn, oldestCMake } from "./cmake.js";
import { cmakeDependencies } from "./cmake-dependencies.js";
import { commandsOf } from "./commands.js";
import { conanVersion, readConanfile, readConanLock } from "./conan.js";
import { startsCBuild } from "./locate.js";
import { readMakefile } from "./make.js";
import { readMeson } from "./meson.js";
import { vcpkgDependencies } from "./vcpkg.js";

/** Not the word in a message, `required_conan_version`, or what one of the recipe's components `requires` of another. */
const REQUIREMENT = /(?:^[ \t]*\[?|\bself\.)\w{0,10}requires\b|\bdef \w{0,10}requirements\b/m;

export async function readPackage(files: Files, folder: string): Promise<PackageFacts | undefined> {
  const cmake = await cmakeProjectIn(files, folder);
  const conanfile = files.pick(folder, "conanfile.py", "conanfile.txt");
  const lockFile = files.pick(folder, "conan.lock");
  const vcpkg = files.pick(folder, "vcpkg.json");
  const build = cmake ? cmakeBuild(files, folder, cmake) : await otherBuild(files, folder);
  const conan = conanfile ? await readConanfile(files, conanfile) : undefined;
  // A recipe that requires nothing only packages the library for its users. The build does not need it.
  const isOnlyForUsers = build !== undefined && conan !== undefined && !REQUIREMENT.test(conan.code);
  const usesConan = (conan && !isOnlyForUsers) || (lockFile && (build || !isLeftoverLock(folder)));
  const fetcher = usesConan ? "conan" : vcpkg && "vcpkg";
  const manager = fetcher ?? build?.manager;
  if (!manager) return undefined;

  const setup = { cmake, conan: usesConan ? (conan?.code ?? "") : undefined, usesVcpkg: vcpkg !== undefined };
  return {
    ...soleManager(manager, lockFile),
    ...build,
    manager,
    manifests: [...(build?.manifests ?? []), conanfile, vcpkg].filter((file) => file !== undefined),
    kind: triesOutBuild(files, folder) ? "support" : undefined,
    // The first entry for a name gives its version. A build system names only a minimum, so its entries come last.
    dependencies: [
      ...(conan?.dependencies ?? []),
      ...(vcpkg ? await vcpkgDependencies(files, vcpkg) : []),
      ...(build?.dependencies ?? []),
    ],
    lockedVersion: async (dependency) => lockFile && conanVersion(files, lockFile, dependency),
    // Conan locks what its own file asks for. There, `override` and `force` outrank any other version.
    whyLockDiffers: async ({ file }) =>
      file !== conanfile
        ? "unrelated"
        : /\b(?:override|force) *= *True/.test(conan?.code ?? "")
          ? "overridden"
          : undefined,
    lockedDependencies: async () => (lockFile ? readConanLock(files, lockFile) : []),
    // With Conan or vcpkg, only CMake gets a build command: no file says how Meson or make finds what those fetched.
    defaultCommands: cmake || fetcher ? await commandsOf(files, folder, setup) : (build?.defaultCommands ?? {}),
  };
}

/** Conan tries a recipe out on test_package/, and a CMake project keeps such trials among its modules in cmake/. */
function triesOutBuild(files: Files, folder: string): boolean {
  const isModuleFolder = (at: string): boolean =>
    nameOf(at).toLowerCase() === "cmake" && files.pick(folderOf(at), "CMakeLists.txt") !== undefined;
  return folder.endsWith("test_package") || enclosingFolders(files, folder).slice(1).some(isModuleFolder);
}

function cmakeBuild(files: Files, folder: string, cmake: CMakeProject): Build {
  return {
    manager: "cmake",
    name: cmake.name,
    manifests: [cmake.file, files.pick(folder, "CMakePresets.json") ?? []].flat(),
    toolchains: oldestCMake(cmake),
    dependencies: cmakeDependencies(cmake),
    defaultCommands: {},
  };
}

/** A Makefile comes last: beside another build, it is that build's output or a list of tasks. */
async function otherBuild(files: Files, folder: string): Promise<Build | undefined> {
  if (!startsCBuild(files, folder)) return undefined;
  return (await readMeson(files, folder)) ?? (await readAutotools(files, folder)) ?? readMakefile(files, folder);
}
