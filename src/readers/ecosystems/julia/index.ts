import type { Ecosystem } from "../ecosystem.js";

export const JULIA: Ecosystem = {
  name: "Julia",
  registry: { id: "julia", purlType: "generic" },
  manifests: [],
  languages: [],
  toolchains: [],
  load: async () => ({ read: async () => undefined }),
};
