import type { Ecosystem } from "../ecosystem.js";
import { JAVASCRIPT } from "../node/language.js";
import { NPM } from "../node/registry.js";
import { TOOLCHAINS } from "./toolchains.js";

export const DENO: Ecosystem = {
  name: "Deno",
  registry: NPM,
  manifests: ["deno.json", "deno.jsonc", "deno.lock", "import_map.json", "deps.ts", "package.json"],
  languages: [JAVASCRIPT],
  toolchains: TOOLCHAINS,
  // The reader has already yielded to any sign that Node.js installs the folder.
  replaces: "Node.js",
  load: () => import("./reader.js"),
};
