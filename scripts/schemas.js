// Writes the JSON Schemas, which are made from those in src/schemas/.
import { mkdirSync, writeFileSync } from "node:fs";
import { build } from "esbuild";

export async function writeSchemas(folder) {
  const { outputFiles } = await build({
    entryPoints: ["src/schemas/index.ts"],
    bundle: true,
    format: "esm",
    platform: "node",
    write: false,
  });
  const { jsonSchemas } = await import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
  mkdirSync(folder, { recursive: true });
  for (const [name, schema] of jsonSchemas()) {
    writeFileSync(`${folder}/${name}.json`, `${JSON.stringify(schema, null, 2)}\n`);
  }
}
