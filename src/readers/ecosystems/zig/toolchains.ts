import type { Toolchain } from "../toolchain.js";

export const TOOLCHAINS: readonly Toolchain[] = [
  {
    id: "zig",
    name: "Zig",
    versionFiles: [".zig-version", ".zigversion"],
    setupActions: { "mlugg/setup-zig": "version", "goto-bus-stop/setup-zig": "version" },
    hasMinorReleases: true,
  },
];
