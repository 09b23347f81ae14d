import type { Ecosystem } from "../ecosystem.js";

export const NEXTFLOW: Ecosystem = {
  name: "Nextflow",
  registry: { id: "nextflow", purlType: "generic" },
  otherPurlTypes: ["conda"],
  manifests: ["nextflow.config", "main.nf"],
  languages: [],
  toolchains: [
    {
      id: "nextflow",
      name: "Nextflow",
      images: ["nextflow/nextflow"],
      setupActions: { "nf-core/setup-nextflow": "version" },
      hasMinorReleases: true,
    },
  ],
  usuallySupports: { scriptFolders: ["bin", "lib", "modules", "subworkflows", "templates"] },
  load: () => import("./reader.js"),
};
