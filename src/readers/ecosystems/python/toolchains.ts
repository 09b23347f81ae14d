import type { Toolchain } from "../toolchain.js";

export const TOOLCHAINS: readonly Toolchain[] = [
  { id: "python", name: "Python", versionFiles: [".python-version", "runtime.txt"] },
];
