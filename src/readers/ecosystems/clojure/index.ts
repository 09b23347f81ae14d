import type { Ecosystem } from "../ecosystem.js";
import { MAVEN } from "../jvm/registry.js";

export const CLOJURE: Ecosystem = {
  name: "Clojure",
  registry: MAVEN,
  manifests: [],
  languages: [],
  toolchains: [],
  load: async () => ({ read: async () => undefined }),
};
