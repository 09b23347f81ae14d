import type { Ecosystem } from "../ecosystem.js";

export const NEXTFLOW: Ecosystem = {
  name: "Nextflow",
  registry: { id: "nextflow", purlType: "generic" },
  manifests: [],
  languages: [],
  toolchains: [],
  load: async () => ({ read: async () => undefined }),
};
