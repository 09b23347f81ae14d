import type { Toolchain } from "../toolchain.js";

export const TOOLCHAINS: readonly Toolchain[] = [
  { id: "go", name: "Go", versionFiles: [".go-version"], aliases: ["golang"] },
];
