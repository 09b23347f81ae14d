import { type Example, julia, mix, npm, npmDev, pip } from "../builders.js";

export const EXAMPLES: Example[] = [
  ["docusaurus react", npm("@docusaurus/core@^3.10.2")],
  ["vitepress", npmDev("vitepress@^1.6.4")],
  ["starlight astro", npm("@astrojs/starlight@^0.42.9")],
  ["mkdocs", pip("mkdocs-material==9.8.1")],
  ["sphinx", pip("Sphinx==9.2.0")],
  ["vuepress", npmDev("vuepress@^1.9.10")],
  ["nextra", npm("nextra@^4.6.1")],
  ["fumadocs", npm("fumadocs-ui@^16.19.0")],
  ["docsify", npmDev("docsify-cli@^5.0.0")],
  ["typedoc", npmDev("typedoc@^0.28.20")],
  ["mdbook", { "book.toml": '[book]\ntitle = "Guide"\n' }],
  ["jupyter-book jupyter", pip("jupyter-book==2.1.7")],
  ["pkgdown", { "_pkgdown.yml": "template:\n  bootstrap: 5\n" }],
  ["doxygen", { Doxyfile: "PROJECT_NAME = Meter\n" }],
  ["docfx", { "docfx.json": '{ "build": {} }\n' }],
  ["documenter", julia("Documenter")],
  ["zensical", pip("zensical")],
  ["exdoc", mix("ex_doc@0.34")],
];
