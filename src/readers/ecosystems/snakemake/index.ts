import type { Ecosystem } from "../ecosystem.js";
import { PYPI } from "../python/registry.js";

export const SNAKEMAKE: Ecosystem = {
  name: "Snakemake",
  registry: PYPI,
  otherPurlTypes: ["conda", "generic"],
  readsAnyYaml: true,
  manifests: ["Snakefile"],
  languages: [],
  toolchains: [{ id: "snakemake", name: "Snakemake", images: ["snakemake/snakemake"] }],
  usuallySupports: { scriptFolders: ["workflow", "scripts"] },
  load: () => import("./reader.js"),
};
