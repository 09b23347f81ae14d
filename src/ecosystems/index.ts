import type { Ecosystem } from "./ecosystem.js";

export const ECOSYSTEMS: readonly Ecosystem[] = [
  {
    name: "Node.js",
    registry: "npm",
    manifests: [
      "package.json",
      "project.json",
      "package-lock.json",
      "npm-shrinkwrap.json",
      "yarn.lock",
      "pnpm-lock.yaml",
      "pnpm-workspace.yaml",
      "bun.lock",
      "bun.lockb",
    ],
    load: () => import("./node/index.js"),
  },
];
