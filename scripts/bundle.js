// What the build's steps share: bundling, and running a TypeScript module, which Node 20 cannot do alone.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "rolldown";

export async function bundle(options) {
  const { output } = await build({
    platform: "node",
    // jsonc-parser's main file is UMD, whose requires no bundler can follow.
    resolve: { mainFields: ["module", "main"] },
    checks: { ineffectiveDynamicImport: false, pluginTimings: false },
    ...options,
  });
  return output.filter(({ type }) => type === "chunk");
}

export async function importSource(input) {
  const [{ code }] = await bundle({ input, write: false, output: { codeSplitting: false } });
  // From a file, not a data URL, which an error's stack trace would print whole.
  const folder = mkdtempSync(join(tmpdir(), "stackprint-build-"));
  try {
    writeFileSync(join(folder, "module.mjs"), code);
    return await import(pathToFileURL(join(folder, "module.mjs")).href);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
