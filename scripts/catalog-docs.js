// Writes the catalogue's page from its signatures. usage: catalog-docs.js [FILE]
import { writeFileSync } from "node:fs";
import { importSource } from "./bundle.js";

const { SIGNATURES } = await importSource("src/catalog/signatures/index.ts");
const { ECOSYSTEMS } = await importSource("src/readers/ecosystems/index.ts");

const code = (text) => `\`${text}\``;

/** Where ecosystems share a registry, as Node.js and Deno do, the first stands for all. */
function ecosystems({ packages, companions, features, imports }) {
  const registries = Object.keys({ ...packages, ...companions, ...features, ...imports });
  const firsts = registries.map((id) => ECOSYSTEMS.find(({ registry }) => registry.id === id));
  return ECOSYSTEMS.filter((ecosystem) => firsts.includes(ecosystem)).map(({ name }) => name);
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
  const cells = [[code(id)], [name], [role], implies.map(code), ecosystems(signature), otherSigns(signature)];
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

To add one, write its signature in \`src/catalog/signatures/\` (\`src/catalog/signature.ts\` describes the fields), add an
example to \`test/catalog/examples/\`, and run \`npm run docs\`, which writes this page.

${sections.join("\n")}`;
}

writeFileSync(process.argv[2] ?? "docs/catalog.md", page(SIGNATURES));
