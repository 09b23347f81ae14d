import type { Ecosystem } from "../ecosystem.js";
import { SHELL_LIBRARIES } from "./registry.js";

export const SHELL: Ecosystem = {
  name: "Shell",
  registry: SHELL_LIBRARIES,
  otherPurlTypes: ["github"],
  // Scripts make a package only where they are the product.
  manifests: [],
  languages: [],
  toolchains: [],
  usuallySupports: { scriptFolders: [] },
  load: () => import("./reader.js"),
};
