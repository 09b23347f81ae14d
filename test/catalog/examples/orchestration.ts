import { type Example, gems } from "../builders.js";

export const EXAMPLES: Example[] = [
  ["kubernetes", { "deploy/web.yaml": "apiVersion: apps/v1\nkind: Deployment\n" }],
  ["helm kubernetes", { "chart/Chart.yaml": "apiVersion: v2\nname: shop\nversion: 0.1.0\n" }],
  ["kamal", gems("kamal")],
  ["kustomize kubernetes", { "deploy/kustomization.yaml": "resources:\n  - web.yaml\n" }],
  ["nomad", { "web.nomad.hcl": 'job "web" {}\n' }],
];
