import type { Ecosystem } from "../ecosystem.js";
import { JAVASCRIPT, STYLESHEET } from "./language.js";
import { NPM } from "./registry.js";
import { TOOLCHAINS } from "./toolchains.js";

export const NODE: Ecosystem = {
  name: "Node.js",
  registry: NPM,
  otherPurlTypes: ["jsr"],
  manifests: [
    "package.json",
    "package.json5",
    "rush.json",
    "project.json",
    "package-lock.json",
    "npm-shrinkwrap.json",
    "yarn.lock",
    "pnpm-lock.yaml",
    "pnpm-workspace.yaml",
    "bun.lock",
    "bun.lockb",
  ],
  languages: [JAVASCRIPT, STYLESHEET],
  toolchains: TOOLCHAINS,
  extensionBuildFile: "binding.gyp",
  alsoBuilds: ["coffee", "res", "resi"],
  developmentImports: "optional",
  load: () => import("./reader.js"),
};
