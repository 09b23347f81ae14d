import type { Toolchain } from "../toolchain.js";

export const TOOLCHAINS: readonly Toolchain[] = [
  { id: "cmake", name: "CMake", setupActions: { "lukka/get-cmake": "cmakeVersion" }, hasMinorReleases: true },
  { id: "bazel", name: "Bazel", versionFiles: [".bazelversion"], images: ["bazel-public/bazel"] },
];
