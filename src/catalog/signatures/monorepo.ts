import type { Signature } from "../signature.js";

export const MONOREPO: readonly Signature[] = [
  {
    id: "turborepo",
    name: "Turborepo",
    category: "monorepo",
    packages: { npm: ["turbo"] },
    config: ["turbo.json", "turbo.jsonc"],
    programs: ["turbo"],
  },
  {
    id: "nx",
    name: "Nx",
    category: "monorepo",
    packages: { npm: ["nx", "@nx/workspace", "@nrwl/workspace"] },
    config: ["nx.json"],
    programs: ["nx"],
  },
  {
    id: "lerna",
    name: "Lerna",
    category: "monorepo",
    packages: { npm: ["lerna"] },
    companions: { npm: ["@lerna-lite/cli"] },
    config: ["lerna.json"],
    programs: ["lerna"],
  },
  // The file also holds pnpm's settings, so it must list a package other than ".", in block or flow style.
  {
    id: "pnpm-workspaces",
    name: "pnpm workspaces",
    category: "monorepo",
    settings: [
      {
        files: ["pnpm-workspace.yaml"],
        pattern: /^["']?packages["']?:(?:[\s"',./[-]|#[^\n]{0,200}\n){0,400}?[-[,][ \n]{0,20}["']?[./]{0,6}[\w*@{]/m,
        shows: "lists workspace packages",
        isProof: true,
      },
    ],
  },
  {
    id: "changesets",
    name: "Changesets",
    category: "monorepo",
    packages: { npm: ["@changesets/cli"] },
    config: [".changeset/config.json"],
    programs: ["changeset"],
  },
  {
    id: "melos",
    name: "Melos",
    category: "monorepo",
    packages: { pub: ["melos"] },
    config: ["melos.yaml"],
    programs: ["melos"],
  },
  { id: "rush", name: "Rush", category: "monorepo", files: ["rush.json"], programs: ["rush"] },
  {
    id: "moon",
    name: "moon",
    category: "monorepo",
    packages: { npm: ["@moonrepo/cli"] },
    config: [".moon/workspace.yml"],
  },
];
