import { YAML } from "../places.js";
import type { Signature } from "../signature.js";

export const ORCHESTRATION: readonly Signature[] = [
  {
    id: "kubernetes",
    name: "Kubernetes",
    category: "orchestration",
    files: ["kustomization.yaml", "kustomization.yml", "skaffold.yaml"],
    settings: [
      {
        files: YAML,
        pattern: /^kind: *["']?(?:Deployment|StatefulSet|DaemonSet|CronJob|Job|Pod|Service|Ingress)["']? *(?:#|$)/m,
        shows: "is a Kubernetes manifest",
        isProof: true,
      },
    ],
    programs: ["kubectl", "kustomize"],
  },
  {
    id: "helm",
    name: "Helm",
    category: "orchestration",
    implies: ["kubernetes"],
    files: ["Chart.yaml", "helmfile.yaml"],
    programs: ["helm"],
  },
  {
    id: "kamal",
    name: "Kamal",
    category: "orchestration",
    packages: { gem: ["kamal"] },
    config: [".kamal/secrets"],
    programs: ["kamal"],
  },
  {
    id: "kustomize",
    name: "Kustomize",
    category: "orchestration",
    implies: ["kubernetes"],
    files: ["kustomization.yaml", "kustomization.yml"],
  },
  { id: "nomad", name: "Nomad", category: "orchestration", files: ["*.nomad", "*.nomad.hcl"] },
];
