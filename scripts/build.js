// Bundles the CLI and the library. usage: build.js [OUTDIR]
import { execFileSync } from "node:child_process";
import { rmSync } from "node:fs";
import { build } from "esbuild";
import { writeSchemas } from "./schemas.js";

const outdir = process.argv[2] ?? "dist";

rmSync(outdir, { recursive: true, force: true });
await build({
  entryPoints: { cli: "src/cli/main.ts", index: "src/index.ts", "fleet-worker": "src/fleet/worker-main.ts" },
  outdir,
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "node",
  target: "node20.19",
  mainFields: ["module", "main"],
  banner: { js: 'import { createRequire as __cr } from "node:module"; const require = __cr(import.meta.url);' },
  logLevel: "warning",
});
// The inventory page. src/fleet/assets.ts finds it, and the worker, beside the bundle.
await build({
  entryPoints: ["src/fleet/page/main.ts", "src/fleet/page/style/index.css"],
  entryNames: "fleet-page",
  outdir,
  bundle: true,
  minify: true,
  target: "es2023",
  logLevel: "warning",
});
await writeSchemas(`${outdir}/schemas`);
if (outdir === "dist") {
  const declarations = ["--declaration", "--emitDeclarationOnly", "--noCheck", "--outDir", "dist/types"];
  execFileSync(process.execPath, ["node_modules/typescript/bin/tsc", ...declarations], { stdio: "inherit" });
}
