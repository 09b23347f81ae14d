import type { Toolchain } from "../toolchain.js";

export const TOOLCHAINS: readonly Toolchain[] = [
  {
    id: "julia",
    name: "Julia",
    images: ["julia"],
    setupActions: { "julia-actions/setup-julia": "version", "julia-actions/install-juliaup": "channel" },
    hasMinorReleases: true,
  },
];
