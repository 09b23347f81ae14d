import type { Ecosystem } from "../ecosystem.js";
import { JAVASCRIPT } from "../node/language.js";
import { NPM } from "../node/registry.js";
import { TOOLCHAINS } from "./toolchains.js";

export const DENO: Ecosystem = {
  name: "Deno",
  registry: NPM,
  otherPurlTypes: ["jsr", "generic"],
  manifests: ["deno.json", "deno.jsonc", "deno.lock", "import_map.json", "deps.ts", "package.json"],
  languages: [JAVASCRIPT],
  toolchains: TOOLCHAINS,
  // The reader makes no package where a Node.js manager installs the folder, so one that it does make is Deno's.
  replaces: "Node.js",
  load: () => import("./reader.js"),
};
