import type { Ecosystem } from "../ecosystem.js";
import { CHARTS } from "./registry.js";

export const KUBERNETES: Ecosystem = {
  name: "Kubernetes",
  registry: CHARTS,
  // Kustomizations refer to one another across folders, so together they make one package, where they are the product.
  manifests: ["Chart.yaml"],
  languages: [],
  toolchains: [
    { id: "kubernetes", name: "Kubernetes", hasMinorReleases: true },
    { id: "helm", name: "Helm", images: ["alpine/helm"], setupActions: { "azure/setup-helm": "version" } },
    { id: "kustomize", name: "Kustomize" },
  ],
  usuallySupports: { scriptFolders: ["templates", "files"] },
  load: () => import("./reader.js"),
};
