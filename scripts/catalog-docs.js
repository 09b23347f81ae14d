// Writes the catalogue's page from its signatures. usage: catalog-docs.js [FILE]
import { writeFileSync } from "node:fs";
import { importSource } from "./bundle.js";

const REGISTRY_LANGUAGES = {
  npm: "JavaScript",
  pypi: "Python",
  cran: "R",
  cargo: "Rust",
  go: "Go",
  gem: "Ruby",
  composer: "PHP",
  maven: "JVM",
  nuget: ".NET",
  pub: "Dart",
  hex: "Elixir",
  swift: "Swift",
  cpp: "C/C++",
};

const code = (text) => `\`${text}\``;

function languages({ packages, companions, imports }) {
  const named = { ...packages, ...companions, ...imports };
  return Object.entries(REGISTRY_LANGUAGES).flatMap(([registry, language]) => (registry in named ? [language] : []));
}

function otherSigns({ files = [], config = [], fileTypes = [], settings = [], images, flag }) {
  const own = [...files, ...config, ...fileTypes];
  return [
    ...own.slice(0, 2).map(code),
    ...(settings.length > 0 ? ["settings"] : []),
    ...(images ? ["container image"] : []),
    ...(flag ? ["script flag"] : []),
  ];
}

function row(signature) {
  const { id, name, role, implies = [] } = signature;
  const cells = [[code(id)], [name], [role], implies.map(code), languages(signature), otherSigns(signature)];
  return `| ${cells.map((cell) => cell.join(", ")).join(" | ")} |`;
}

function page(catalog) {
  const sections = [...new Set(catalog.map(({ category }) => category))].map(
    (category) => `## ${category}

| Id | Name | Role | Implies | Packages or imports in | Other signs |
|---|---|---|---|---|---|
${catalog
  .filter((signature) => signature.category === category)
  .map(row)
  .join("\n")}
`,
  );
  return `# The catalogue

stackprint knows these ${catalog.length} technologies, and reports them in this order. Those with a role are also listed under
\`frameworks\`. The tables name at most two files each; \`stackprint explain ID\` says what is looked for.

To add one, write its signature in \`src/catalog/signatures/\` (\`src/catalog/signature.ts\` describes the fields), add a
case to \`test/catalog.test.ts\`, and run \`node scripts/catalog-docs.js\`, which writes this page.

${sections.join("\n")}`;
}

writeFileSync(
  process.argv[2] ?? "docs/catalog.md",
  page((await importSource("src/catalog/signatures/index.ts")).SIGNATURES),
);
