// A bundler plugin that runs src/catalog/tables.ts at build time, and leaves each table and signature as a line of
// JSON, to be parsed when it is needed. Loading and indexing the whole catalogue would cost a tenth of every scan.
import { importSource } from "./bundle.js";

const MODULE = "src/catalog/tables.ts";

const { TABLES, loadSignature } = await importSource(MODULE);

// JSON has no regular expressions.
const keepPattern = (_, value) => (value instanceof RegExp ? { source: value.source, flags: value.flags } : value);
const signatures = Object.values(TABLES.get("ids")).map(([place]) => loadSignature(place));
const TEXT = [...signatures, ...TABLES.values()].map((line) => JSON.stringify(line, keepPattern)).join("\n");

/** The lines load faster from a file beside the bundle. Without `fileName` they are inside it, so that it can be bundled again. */
export function catalogTables(fileName) {
  const text = fileName
    ? `require("node:fs").readFileSync(\`\${__dirname}/${fileName}\`, "utf8")`
    : JSON.stringify(TEXT);
  const code = `
    const LINES = ${text}.split("\\n");
    const NAMES = ${JSON.stringify([...TABLES.keys()])};
    const revive = (_, value) => (value.flags === undefined ? value : new RegExp(value.source, value.flags));
    export const loadTable = (name) => (NAMES.includes(name) ? JSON.parse(LINES[${signatures.length} + NAMES.indexOf(name)]) : {});
    export const loadSignature = (place) => JSON.parse(LINES[place], LINES[place].includes('"flags"') ? revive : undefined);`;
  return {
    name: "catalog-tables",
    load: { filter: { id: `**/${MODULE}` }, handler: () => code },
    generateBundle() {
      if (fileName) this.emitFile({ type: "asset", fileName, source: TEXT });
    },
  };
}
