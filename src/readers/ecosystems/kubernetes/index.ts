import type { Ecosystem } from "../ecosystem.js";

export const KUBERNETES: Ecosystem = {
  name: "Kubernetes",
  registry: { id: "helm", purlType: "generic" },
  manifests: [],
  languages: [],
  toolchains: [],
  load: async () => ({ read: async () => undefined }),
};
