// A bundler plugin that runs src/catalog/tables.ts at build time, and leaves each table and signature as a line of
// JSON, to be parsed when it is needed. Loading and indexing the whole catalogue would cost a tenth of every scan.
import { importSource } from "./bundle.js";

const MODULE = "src/catalog/tables.ts";

const { TABLES, loadSignature } = await importSource(MODULE);

/** JSON has no regular expressions, and a reviver is slow. So a signature is followed by each pattern and its keys. */
function patternsIn(value, keys = []) {
  if (value instanceof RegExp) return [[keys.slice(0, -1), keys.at(-1), value.source, value.flags]];
  if (typeof value !== "object") return [];
  return Object.entries(value).flatMap(([key, inner]) => patternsIn(inner, [...keys, key]));
}

const signatures = [...TABLES.get("ids").values()].map(([place]) => loadSignature(place));
const TEXT = [
  ...signatures.map((signature) => [signature, patternsIn(signature)]),
  ...[...TABLES.values()].map((table) => [...table]),
]
  .map((line) => JSON.stringify(line))
  .join("\n");

/** The lines load faster from a file beside the bundle. Without `fileName` they are inside it, so that it can be bundled again. */
export function catalogTables(fileName) {
  const text = fileName
    ? `require("node:fs").readFileSync(\`\${__dirname}/${fileName}\`, "utf8")`
    : JSON.stringify(TEXT);
  const code = `
    const LINES = ${text}.split("\\n");
    const NAMES = ${JSON.stringify([...TABLES.keys()])};
    export const loadTable = (name) =>
      new Map(NAMES.includes(name) ? JSON.parse(LINES[${signatures.length} + NAMES.indexOf(name)]) : []);
    export function loadSignature(place) {
      const { 0: signature, 1: patterns } = JSON.parse(LINES[place]);
      for (const { 0: parents, 1: key, 2: source, 3: flags } of patterns) {
        parents.reduce((value, parent) => value[parent], signature)[key] = new RegExp(source, flags);
      }
      return signature;
    }`;
  return {
    name: "catalog-tables",
    load: { filter: { id: `**/${MODULE}` }, handler: () => code },
    generateBundle() {
      if (fileName) this.emitFile({ type: "asset", fileName, source: TEXT });
    },
  };
}
