import type { Ecosystem } from "../ecosystem.js";

export const SOLIDITY: Ecosystem = {
  name: "Solidity",
  registry: { id: "solidity", purlType: "generic" },
  manifests: [],
  languages: [],
  toolchains: [],
  load: async () => ({ read: async () => undefined }),
};
