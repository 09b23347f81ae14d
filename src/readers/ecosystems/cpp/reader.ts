// C and C++: CMake, with Conan or vcpkg to fetch the libraries.

import type { Files } from "../../../tree/files.js";
import type { File } from "../../../tree/listing.js";
import type { PackageFacts } from "../facts.js";
import { isLeftoverLock } from "../locks.js";
import { soleManager } from "../manager.js";
import { cmakeProjectIn } from "./cmake.js";
import { cmakeDependencies } from "./cmake-dependencies.js";
import { commandsOf } from "./commands.js";
import { readConanfile, readConanLock } from "./conan.js";
import { vcpkgDependencies } from "./vcpkg.js";

/** A vcpkg port is a recipe for someone else's library. */
export function locate(files: Files, { folder }: File): string | undefined {
  return files.pick(folder, "portfile.cmake") ? undefined : folder;
}

export async function read(files: Files, folder: string): Promise<PackageFacts | undefined> {
  const cmake = await cmakeProjectIn(files, folder);
  const conanfile = files.pick(folder, "conanfile.py", "conanfile.txt");
  const lockFile = files.pick(folder, "conan.lock");
  const vcpkg = files.pick(folder, "vcpkg.json");
  if (!cmake && !conanfile && !vcpkg && (isLeftoverLock(folder) || !lockFile)) return undefined;

  const conan = conanfile ? await readConanfile(files, conanfile) : undefined;
  return {
    ...soleManager(conanfile || lockFile ? "conan" : vcpkg ? "vcpkg" : "cmake", lockFile),
    name: cmake?.name,
    manifests: [cmake?.file, files.pick(folder, "CMakePresets.json"), conanfile, vcpkg].filter(
      (file) => file !== undefined,
    ),
    // Conan tries a recipe out on the project in test_package/.
    kind: folder.endsWith("test_package") ? "support" : undefined,
    // find_package names only the oldest version that will do, so it comes last.
    dependencies: [
      ...(conan?.dependencies ?? []),
      ...(vcpkg ? await vcpkgDependencies(files, vcpkg) : []),
      ...(cmake ? cmakeDependencies(cmake) : []),
    ],
    lockedVersion: async ({ name }) =>
      lockFile && (await readConanLock(files, lockFile)).get(name.toLowerCase())?.version,
    lockedDependencies: async () => (lockFile ? [...(await readConanLock(files, lockFile)).values()] : []),
    defaultCommands: await commandsOf(files, folder, { cmake, conan: conan?.code, usesVcpkg: vcpkg !== undefined }),
  };
}
export * from "./programs.js";
