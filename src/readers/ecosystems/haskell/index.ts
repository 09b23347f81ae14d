import type { Ecosystem } from "../ecosystem.js";

export const HASKELL: Ecosystem = {
  name: "Haskell",
  registry: { id: "hackage", purlType: "generic" },
  manifests: [],
  languages: [],
  toolchains: [],
  load: async () => ({ read: async () => undefined }),
};
