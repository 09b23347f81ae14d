import type { Toolchain } from "../toolchain.js";

export const TOOLCHAINS: readonly Toolchain[] = [
  {
    id: "gleam",
    name: "Gleam",
    images: ["gleam-lang/gleam"],
    setupActions: { "erlef/setup-beam": "gleam-version", "gleam-lang/setup-gleam": "gleam-version" },
    hasMinorReleases: true,
  },
];
