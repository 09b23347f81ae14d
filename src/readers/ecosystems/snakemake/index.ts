import type { Ecosystem } from "../ecosystem.js";
import { PYPI } from "../python/registry.js";

export const SNAKEMAKE: Ecosystem = {
  name: "Snakemake",
  registry: PYPI,
  manifests: [],
  languages: [],
  toolchains: [],
  load: async () => ({ read: async () => undefined }),
};
