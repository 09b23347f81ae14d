// Compiles the chunks that a scan may load, for src/cli/start.ts.
import { readFileSync, writeFileSync } from "node:fs";
import { setFlagsFromString } from "node:v8";
import { Script } from "node:vm";
import { importSource } from "./bundle.js";

const { asFunction, bytecodeFileOf, SHORT_RUN_FLAGS } = await importSource("src/cli/bytecode.ts");

const FOR_SCANS = /src[\\/](?:tree|readers|inventory|questions[\\/](?:stack[\\/]text|for[\\/]))|jsonc-parser|smol-toml/;

/** It changes this process's flags for good, so it is the build's last step. */
export function writeBytecode(dir, chunks) {
  // The entry is loaded before the CLI sets its flags.
  for (const { fileName } of chunks.filter(({ isEntry }) => isEntry)) compile(dir, fileName);
  setFlagsFromString(SHORT_RUN_FLAGS);
  for (const { fileName, isEntry, moduleIds } of chunks) {
    if (!isEntry && moduleIds.some((id) => FOR_SCANS.test(id))) compile(dir, fileName);
  }
}

function compile(dir, filename) {
  // V8 would otherwise compile each function only when it is first called.
  setFlagsFromString("--no-lazy");
  const script = new Script(asFunction(readFileSync(`${dir}/${filename}`, "utf8")), { filename });
  setFlagsFromString("--lazy");
  writeFileSync(bytecodeFileOf(`${dir}/${filename}`), script.createCachedData());
}
