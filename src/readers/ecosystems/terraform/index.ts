import type { Ecosystem } from "../ecosystem.js";

export const TERRAFORM: Ecosystem = {
  name: "Terraform",
  registry: { id: "terraform", purlType: "generic" },
  manifests: [],
  languages: [],
  toolchains: [],
  load: async () => ({ read: async () => undefined }),
};
