import type { Toolchain } from "../toolchain.js";

export const TOOLCHAINS: readonly Toolchain[] = [
  {
    id: "elixir",
    name: "Elixir",
    versionFiles: [".exenv-version"],
    images: ["elixir", "hexpm/elixir"],
    setupActions: { "travis-ci": "elixir" },
    hasMinorReleases: true,
  },
];
