// A bundler plugin that runs src/catalog/packed.ts at build time, and puts its result in the module's place.
// Loading and indexing the whole catalogue would cost a tenth of every scan.
import { importSource } from "./bundle.js";

const MODULE = "src/catalog/packed.ts";

const { PACKED } = await importSource(MODULE);

/** The text loads faster from a file beside the bundle. Without `fileName` it is inside, so that it can be bundled again. */
export function packedCatalog(fileName) {
  const text = fileName
    ? `require("node:fs").readFileSync(\`\${__dirname}/${fileName}\`).toString("latin1")`
    : JSON.stringify(PACKED);
  return {
    name: "packed-catalog",
    load: { filter: { id: `**/${MODULE}` }, handler: () => `export const PACKED = ${text};` },
    generateBundle() {
      if (fileName) this.emitFile({ type: "asset", fileName, source: PACKED });
    },
  };
}
