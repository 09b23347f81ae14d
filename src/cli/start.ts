#!/usr/bin/env node
// Loads the CLI's chunks with the bytecode that the build made for them, since compiling them costs more than a small
// scan. V8 refuses bytecode from another version of itself, and then compiles the source as usual.
import { existsSync, readFileSync } from "node:fs";
import { Script } from "node:vm";
import { asFunction, bytecodeFileOf } from "./bytecode.js";

const loaded = new Map<string, { exports: object }>();

function load(name: string): object {
  if (!name.startsWith("./")) return require(name);
  const known = loaded.get(name);
  if (known) return known.exports;

  const chunk = { exports: {} };
  loaded.set(name, chunk);
  const filename = __dirname + name.slice(1);
  const bytecode = bytecodeFileOf(filename);
  const cachedData = existsSync(bytecode) ? readFileSync(bytecode) : undefined;
  const script = new Script(asFunction(readFileSync(filename, "utf8")), { filename, cachedData });
  script.runInThisContext()(chunk.exports, load, chunk, filename, __dirname);
  return chunk.exports;
}

load("./main.cjs");
