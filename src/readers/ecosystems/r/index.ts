import type { Ecosystem } from "../ecosystem.js";
import { R_LANGUAGE } from "./language.js";
import { CRAN } from "./registry.js";
import { TOOLCHAINS } from "./toolchains.js";

export const R: Ecosystem = {
  name: "R",
  registry: CRAN,
  otherPurlTypes: ["conda", "github", "generic"],
  locksToolchain: true,
  manifests: ["description", "renv.lock", "*.rproj", "environment.yml", "environment.yaml"],
  languages: [R_LANGUAGE],
  toolchains: TOOLCHAINS,
  developmentImports: "optional",
  load: () => import("./reader.js"),
};
