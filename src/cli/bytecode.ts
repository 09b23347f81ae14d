// What compile.ts and start.ts must agree on: V8 takes bytecode only for the same text, under the same flags.
import { crc32 } from "node:zlib";

export const ENTRY = "main.cjs";

export const SHORT_RUN_FLAGS: string = [
  // A scan ends before the optimising compiler repays its work.
  "--no-opt",
  // The interpreter then has its caches from a function's first call, and only hot functions go to the baseline compiler.
  "--no-lazy-feedback-allocation",
  // Waking other threads costs more than they save on so small a heap.
  "--no-parallel-scavenge",
  // A pattern is cheaper to compile once than to interpret first. `--no-regexp-tier-up` would do that too, but crashes
  // V8 on a pattern that has already run.
  "--regexp-tier-up-ticks=0",
].join(" ");

/** A CommonJS module as a function, with the parameters that Node.js would give it. */
export function asFunction(source: Buffer): string {
  return `(function (exports, require, module, __filename, __dirname) {${source}\n})`;
}

export function bytecodeFileOf(chunkFile: string): string {
  return chunkFile.replace(/\.cjs$/, ".bytecode");
}

const CHECKSUM_BYTES = 4;

export function withChecksum(bytecode: Buffer, source: Buffer): Buffer {
  const stored = Buffer.concat([bytecode, Buffer.alloc(CHECKSUM_BYTES)]);
  stored.writeUInt32LE(checksumOf(bytecode, source), bytecode.length);
  return stored;
}

/**
 * The bytecode of a stored file, if it is whole, and was made from this source by this Node.js. V8 itself checks only
 * its own version and the source's length, and crashes on damaged bytecode.
 */
export function checkedBytecode(stored: Buffer, source: Buffer): Buffer | undefined {
  const bytecode = stored.subarray(0, -CHECKSUM_BYTES);
  const isIntact = bytecode.length > 0 && stored.readUInt32LE(bytecode.length) === checksumOf(bytecode, source);
  return isIntact ? bytecode : undefined;
}

function checksumOf(bytecode: Buffer, source: Buffer): number {
  const runtime = [process.version, process.versions.v8, process.platform, process.arch].join(" ");
  return crc32(bytecode, crc32(source, crc32(runtime)));
}
