// Compiles chunks of the CLI to V8's bytecode, for the Node.js that runs this. The build runs it, and so does an install.
// It changes V8's flags for good, so it is a program of its own.
import { readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setFlagsFromString } from "node:v8";
import { Script } from "node:vm";
import { asFunction, bytecodeFileOf, ENTRY, SHORT_RUN_FLAGS, withChecksum } from "./bytecode.js";

function compile(filename: string): void {
  const file = join(__dirname, filename);
  const source = readFileSync(file);
  // V8 would otherwise compile each function only when it is first called.
  setFlagsFromString("--no-lazy");
  const script = new Script(asFunction(source), { filename });
  setFlagsFromString("--lazy");
  // A new file takes the old one's place, since pnpm shares an installed file with other projects.
  const draft = `${file}.${process.pid}`;
  writeFileSync(draft, withChecksum(script.createCachedData(), source));
  renameSync(draft, bytecodeFileOf(file));
}

// The entry is loaded before the CLI sets its flags.
compile(ENTRY);
setFlagsFromString(SHORT_RUN_FLAGS);
for (const name of JSON.parse(readFileSync(join(__dirname, "scan-chunks.json"), "utf8"))) compile(name);
