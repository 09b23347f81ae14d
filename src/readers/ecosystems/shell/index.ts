import type { Ecosystem } from "../ecosystem.js";

export const SHELL: Ecosystem = {
  name: "Shell",
  registry: { id: "shell", purlType: "generic" },
  manifests: [],
  languages: [],
  toolchains: [],
  load: async () => ({ read: async () => undefined }),
};
