import type { Toolchain } from "../toolchain.js";

export const TOOLCHAINS: readonly Toolchain[] = [
  {
    id: "ruby",
    name: "Ruby",
    versionFiles: [".ruby-version"],
    images: ["ruby", "rubylang/ruby", "rails/devcontainer/images/ruby", "lambda/ruby"],
    tagWords: ["ruby"],
    setupActions: { "circleci/ruby/install": "version", "travis-ci": "rvm" },
    hasMinorReleases: true,
  },
  { id: "bundler", name: "Bundler", setupActions: { "ruby/setup-ruby": "bundler" } },
];
