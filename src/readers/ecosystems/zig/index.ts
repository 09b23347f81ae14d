import type { Ecosystem } from "../ecosystem.js";

export const ZIG: Ecosystem = {
  name: "Zig",
  registry: { id: "zig", purlType: "generic" },
  manifests: [],
  languages: [],
  toolchains: [],
  load: async () => ({ read: async () => undefined }),
};
