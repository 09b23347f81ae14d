#!/usr/bin/env node
// Loads the CLI's chunks with the bytecode that compile.ts made for them, since compiling them costs more than a small
// scan. The build turns this file into syntax that an old Node.js understands, so that it can say what it needs.
import { readFileSync } from "node:fs";
import { Script } from "node:vm";
import { OLDEST_NODE } from "../base/release.js";
import { asFunction, bytecodeFileOf, checkedBytecode, ENTRY } from "./bytecode.js";

const loaded = new Map<string, { exports: object }>();

function load(name: string): object {
  if (!name.startsWith("./")) return require(name);
  const known = loaded.get(name);
  if (known) return known.exports;

  const chunk = { exports: {} };
  loaded.set(name, chunk);
  const filename = __dirname + name.slice(1);
  const source = readFileSync(filename);
  const script = new Script(asFunction(source), { filename, cachedData: bytecodeOf(filename, source) });
  script.runInThisContext()(chunk.exports, load, chunk, filename, __dirname);
  return chunk.exports;
}

/** Undefined for any fault, as the source gives the same answers. Many chunks have no bytecode at all. */
function bytecodeOf(filename: string, source: Buffer): Buffer | undefined {
  try {
    return checkedBytecode(readFileSync(bytecodeFileOf(filename)), source);
  } catch {
    return undefined;
  }
}

function isNodeTooOld(): boolean {
  const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);
  return major < OLDEST_NODE.major || (major === OLDEST_NODE.major && minor < OLDEST_NODE.minor);
}

if (isNodeTooOld()) {
  const needed = `${OLDEST_NODE.major}.${OLDEST_NODE.minor}`;
  process.stderr.write(`stackprint: needs Node.js ${needed} or later, but this is ${process.versions.node}\n`);
  process.exitCode = 2;
} else {
  load(`./${ENTRY}`);
}
