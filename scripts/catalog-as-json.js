// A bundler plugin. V8 reads the catalogue several times faster as JSON than as the object literals it is written in.
import { importSource } from "./bundle.js";

export async function catalogAsJson() {
  const { CATALOG } = await importSource("src/catalog/index.ts");
  const json = JSON.stringify(JSON.stringify(CATALOG));
  const code = [`export const CATALOG = JSON.parse(${json});`, ...patternsIn(CATALOG, "CATALOG")].join("\n");
  return { name: "catalog-as-json", load: { filter: { id: /src[\\/]catalog[\\/]index\.ts$/ }, handler: () => code } };
}

/** JSON has no regular expressions, so each is put back by an assignment. */
function patternsIn(value, path) {
  if (value instanceof RegExp) return [`${path} = ${value};`];
  if (typeof value !== "object") return [];
  return Object.entries(value).flatMap(([key, inner]) => patternsIn(inner, `${path}[${JSON.stringify(key)}]`));
}
