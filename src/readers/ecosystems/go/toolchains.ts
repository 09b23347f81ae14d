import type { Toolchain } from "../toolchain.js";

export const TOOLCHAINS: readonly Toolchain[] = [
  {
    id: "go",
    name: "Go",
    versionFiles: [".go-version"],
    aliases: ["golang"],
    images: ["golang", "microsoft/golang"],
    tagWords: ["go", "golang"],
    setupActions: { "circleci/go/install": "version", "travis-ci": "go" },
    hasMinorReleases: true,
  },
];
