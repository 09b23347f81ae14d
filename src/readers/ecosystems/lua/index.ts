import type { Ecosystem } from "../ecosystem.js";

export const LUA: Ecosystem = {
  name: "Lua",
  registry: { id: "luarocks", purlType: "generic" },
  manifests: [],
  languages: [],
  toolchains: [],
  load: async () => ({ read: async () => undefined }),
};
