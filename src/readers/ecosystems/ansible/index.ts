import type { Ecosystem } from "../ecosystem.js";

export const ANSIBLE: Ecosystem = {
  name: "Ansible",
  registry: { id: "ansible", purlType: "generic" },
  manifests: [],
  languages: [],
  toolchains: [],
  load: async () => ({ read: async () => undefined }),
};
