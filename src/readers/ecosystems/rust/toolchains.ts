import type { Toolchain } from "../toolchain.js";

export const TOOLCHAINS: readonly Toolchain[] = [
  {
    id: "rust",
    name: "Rust",
    images: ["rust"],
    tagWords: ["rust"],
    setupActions: {
      "dtolnay/rust-toolchain": "toolchain",
      "actions-rs/toolchain": "toolchain",
      "actions-rust-lang/setup-rust-toolchain": "toolchain",
      "moonrepo/setup-rust": "channel",
      "travis-ci": "rust",
    },
    versionedActions: ["dtolnay/rust-toolchain"],
    hasMinorReleases: true,
  },
];
