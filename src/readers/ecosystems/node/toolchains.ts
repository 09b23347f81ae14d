import type { Toolchain } from "../toolchain.js";

const LTS_NAMES = new Map([
  ["argon", "4"],
  ["boron", "6"],
  ["carbon", "8"],
  ["dubnium", "10"],
  ["erbium", "12"],
  ["fermium", "14"],
  ["gallium", "16"],
  ["hydrogen", "18"],
  ["iron", "20"],
  ["jod", "22"],
  ["krypton", "24"],
  ["lithium", "26"],
]);

export const TOOLCHAINS: readonly Toolchain[] = [
  {
    id: "node",
    name: "Node.js",
    versionFiles: [".nvmrc", ".node-version"],
    aliases: ["nodejs"],
    images: ["node", "devcontainers/javascript-node", "devcontainers/typescript-node", "lambda/nodejs"],
    tagWords: ["node", "nodejs"],
    setupActions: { "circleci/node/test": "version", "circleci/node/run": "version", "travis-ci": "node_js" },
    respell: (written) => LTS_NAMES.get(/^(?:lts[/-])?([a-z]+)/.exec(written)?.[1] ?? "") ?? written,
  },
  { id: "bun", name: "Bun", versionFiles: [".bun-version", ".bumrc"], images: ["oven/bun"], hasMinorReleases: true },
  { id: "npm", name: "npm" },
  { id: "pnpm", name: "pnpm", setupActions: { "pnpm/action-setup": "version" } },
  { id: "yarn", name: "Yarn" },
];
