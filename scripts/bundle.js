// What the build's steps share: bundling, and running a TypeScript module, which Node 20 cannot do alone.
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
  return import(`data:text/javascript,${encodeURIComponent(code)}`);
}
