// Builds the package. usage: build.js [OUTDIR]

import { execFileSync } from "node:child_process";
import { chmodSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { bundle, importSource } from "./bundle.js";
import { licencesOf } from "./licences.js";
import { packedCatalog } from "./packed-catalog.js";
import { sharedShapes } from "./shared-shapes.js";
import { writeTypes } from "./types.js";

const dir = process.argv[2] ?? "dist";
const PAGE = "src/questions/fleet/page";

/**
 * CommonJS, because starting Node's ES module loader and feeding it files costs more than a small scan.
 * A scan loads two files: the first starts git, and the engine is compiled while git runs.
 */
function buildCli() {
  const engine =
    /(?:stack[\\/]answer|first-party|github[\\/]index|ecosystems[\\/](?:(?:node|deno)[\\/]reader|[a-z-]+))\.ts$/;
  const groups = [
    { name: "start", tags: ["$initial"], priority: 1 },
    { name: "engine", test: engine },
    { name: "python", test: /python[\\/](?:reader|requirements)\.ts$/ },
  ];
  return bundle({
    input: { main: "src/cli/main.ts" },
    preserveEntrySignatures: false,
    plugins: [packedCatalog("catalog.ndjson"), sharedShapes],
    treeshake: { propertyReadSideEffects: false },
    output: {
      dir,
      format: "cjs",
      entryFileNames: "[name].cjs",
      chunkFileNames: "[name]-[hash].cjs",
      dynamicImportInCjs: false,
      strict: true,
      topLevelVar: true,
      // One other character makes V8 hold, and scan, the whole file at two bytes a character.
      charset: "ascii",
      codeSplitting: { groups },
      minify: !process.env.UNMINIFIED,
      comments: Boolean(process.env.UNMINIFIED),
      sourcemap: Boolean(process.env.UNMINIFIED),
    },
  });
}

/** An old Node.js must get as far as the message that names the version needed. Before 14.18 it has no "node:" names. */
function buildLoader() {
  const output = { file: `${dir}/cli.cjs`, format: "cjs", comments: false, paths: (id) => id.replace("node:", "") };
  return bundle({ input: "src/cli/start.ts", transform: { target: "es2017" }, output });
}

/** Only the chunks that a scan or `for` may load get bytecode, which is three times their size. */
async function writeBytecode(chunks) {
  const forScans =
    /src[\\/](?:tree|readers|inventory|decisions|questions[\\/](?:stack[\\/]text|for[\\/]))|jsonc-parser|smol-toml|js-yaml/;
  const holds = ({ moduleIds }, pattern) => moduleIds.some((id) => pattern.test(id));
  const wanted = chunks.filter((chunk) => !chunk.isEntry && holds(chunk, forScans) && !holds(chunk, /src[\\/]mcp/));
  writeFileSync(`${dir}/scan-chunks.json`, JSON.stringify(wanted.map(({ fileName }) => fileName)));
  await bundle({ input: "src/cli/compile.ts", output: { file: `${dir}/compile.cjs`, format: "cjs", comments: false } });
  execFileSync(process.execPath, [`${dir}/compile.cjs`], { stdio: "inherit" });
}

/** src/base/assets.ts finds the fleet's worker and page beside the bundle. */
function buildLibrary() {
  const input = { index: "src/index.ts", "fleet-worker": "src/questions/fleet/worker-main.ts" };
  const plugins = [packedCatalog()];
  return bundle({ input, plugins, output: { dir, chunkFileNames: "library/[name]-[hash].js", comments: false } });
}

function buildPreviewWorker() {
  const output = { file: `${dir}/preview-worker.cjs`, format: "cjs", minify: true, codeSplitting: false };
  // It needs the ecosystems' languages, and none of the readers that their descriptors can load.
  return bundle({ input: "src/readers/source/preview-worker.ts", external: /reader\.js$/, output });
}

function buildPage() {
  const sheets = ["base", "layout", "charts", "repositories", "dialog"];
  writeFileSync(`${dir}/fleet-page.css`, sheets.map((name) => readFileSync(`${PAGE}/style/${name}.css`)).join("\n"));
  const output = { file: `${dir}/fleet-page.js`, format: "iife", minify: true };
  return bundle({ input: `${PAGE}/main.ts`, platform: "browser", output });
}

async function writeSchemas() {
  const { jsonSchemas } = await importSource("src/questions/schemas.ts");
  for (const [name, schema] of jsonSchemas()) {
    writeFileSync(`${dir}/schemas/${name}.json`, `${JSON.stringify(schema, null, 2)}\n`);
  }
}

rmSync(dir, { recursive: true, force: true });
mkdirSync(`${dir}/schemas`, { recursive: true });
const chunks = await Promise.all([buildCli(), buildLibrary(), buildPage(), buildLoader(), buildPreviewWorker()]);
chmodSync(`${dir}/cli.cjs`, 0o755);
writeFileSync(`${dir}/THIRD-PARTY-LICENSES.txt`, licencesOf(chunks.flat()));
await writeSchemas();
writeTypes(`${dir}/types`);
await writeBytecode(chunks[0]);
