import { PIPELINES, YAML } from "../places.js";
import type { Signature } from "../signature.js";

export const ORCHESTRATION: readonly Signature[] = [
  {
    id: "kubernetes",
    name: "Kubernetes",
    category: "orchestration",
    files: ["kustomization.yaml", "kustomization.yml", "skaffold.yaml"],
    settings: [
      {
        files: [...YAML, "deployment*.tmpl", "deployment*.j2", "deployment*.erb", "deployment*.template"],
        pattern: /^kind: *["']?(?:Deployment|StatefulSet|DaemonSet|CronJob|Job|Pod|Service|Ingress)["']? *(?:#|$)/m,
        shows: "is a Kubernetes manifest",
        isProof: true,
      },
      // These platforms are Kubernetes, with resources of their own in place of a Deployment.
      {
        files: YAML,
        pattern: /^apiVersion: *["']?(?:(?:template|apps)\.openshift\.io|nais\.io)\//m,
        shows: "is a resource of a platform on Kubernetes",
      },
      // CI also calls `kubectl apply` to set up a cluster for its tests.
      {
        files: PIPELINES,
        pattern: /\bkubectl (?:set image|rollout restart)\b|\/k8s-deploy@|\btask: KubernetesManifest@/,
        shows: "deploys to Kubernetes",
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
