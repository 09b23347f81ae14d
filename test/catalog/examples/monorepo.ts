import { type Example, npmDev } from "../builders.js";

export const EXAMPLES: Example[] = [
  ["turborepo", npmDev("turbo@^2.11.13")],
  ["nx", npmDev("nx@^24.0.7")],
  ["lerna", npmDev("lerna@^10.1.3")],
  ["pnpm-workspaces", { "pnpm-workspace.yaml": "packages:\n  - apps/*\n" }],
  ["changesets", npmDev("@changesets/cli@^3.0.3")],
  ["melos", { "melos.yaml": "name: shop\npackages:\n  - packages/*\n" }],
  ["rush", { "rush.json": '{ "rushVersion": "5.147.0", "pnpmVersion": "9.15.0", "projects": [] }\n' }],
  ["moon", { ".moon/workspace.yml": "projects:\n  - apps/*\n" }],
];
