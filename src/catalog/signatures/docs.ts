import type { Signature } from "../signature.js";

export const DOCS: readonly Signature[] = [
  {
    id: "docusaurus",
    name: "Docusaurus",
    category: "docs",
    implies: ["react"],
    packages: { npm: ["@docusaurus/core"] },
    companions: { npm: ["@docusaurus/preset-classic"] },
    config: ["docusaurus.config.*"],
    programs: ["docusaurus"],
  },
  {
    id: "vitepress",
    name: "VitePress",
    category: "docs",
    packages: { npm: ["vitepress"] },
    config: [".vitepress/config.*"],
    programs: ["vitepress"],
  },
];
