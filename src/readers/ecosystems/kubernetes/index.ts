import type { Ecosystem } from "../ecosystem.js";
import { CHARTS } from "./registry.js";

export const KUBERNETES: Ecosystem = {
  name: "Kubernetes",
  registry: CHARTS,
  otherPurlTypes: ["github", "generic"],
  readsAnyYaml: true,
  // kustomization.yaml is not listed. Those files refer to one another across folders, so they make one package
  // together, and only in a repository whose product they are.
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
