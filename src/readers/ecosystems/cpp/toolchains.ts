import type { Toolchain } from "../toolchain.js";

export const TOOLCHAINS: readonly Toolchain[] = [
  // The first entry is taken for a package's runtime, so it must not be a build system.
  { id: "gcc", name: "GCC" },
  { id: "cmake", name: "CMake", setupActions: { "lukka/get-cmake": "cmakeVersion" }, hasMinorReleases: true },
  { id: "bazel", name: "Bazel", versionFiles: [".bazelversion"], images: ["bazel-public/bazel"] },
  { id: "meson", name: "Meson", hasMinorReleases: true },
  { id: "autoconf", name: "Autoconf", hasMinorReleases: true },
];
