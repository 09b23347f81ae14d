import type { Program } from "../program.js";

export const programs: readonly Program[] = [
  { call: "helm install|upgrade|uninstall|delete|rollback|push|cm-push", job: "deploy" },
  // These run against whichever cluster is current.
  { call: "helm test", job: "deploy" },
  { call: "ct install|lint-and-install", job: "deploy" },
  { call: "kubectl apply|create|delete|replace|patch|scale|rollout|set|exec", job: "deploy" },
  { call: "cr upload|index", job: "deploy" },
  { call: "chartpress", flags: ["--push", "--publish-chart"], job: "deploy" },
  { call: "chartpress", job: "build" },
  { call: "helm dependency|dependencies|dep build|update|up", job: "install" },
  { call: "helm package", job: "build" },
  { call: "helm unittest", job: "test", forFile: "helm unittest --file FILE .", takes: /_test\.yaml$/ },
  { call: "helm lint", job: "lint" },
  { call: "ct lint", job: "lint", isExtra: true },
  { call: "helm template", job: "check" },
  { call: "kustomize build", job: "build" },
  { call: "kubectl kustomize", job: "build" },
  { call: "kubeconform|kubeval|kube-linter|kube-score", job: "lint" },
];
