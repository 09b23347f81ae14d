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
  {
    id: "starlight",
    name: "Starlight",
    category: "docs",
    implies: ["astro"],
    packages: { npm: ["@astrojs/starlight"] },
  },
  {
    id: "mkdocs",
    name: "MkDocs",
    category: "docs",
    packages: { pypi: ["mkdocs"] },
    companions: { pypi: ["mkdocs-material"] },
    config: ["mkdocs.yml", "mkdocs.yaml"],
    programs: ["mkdocs"],
  },
  { id: "sphinx", name: "Sphinx", category: "docs", packages: { pypi: ["sphinx"] }, programs: ["sphinx-build"] },
];
