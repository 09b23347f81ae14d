// What the build and the CLI's loader must agree on: V8 takes bytecode only for the same text, under the same flags.

export const SHORT_RUN_FLAGS: string = [
  // A scan ends before the optimising compiler repays its work.
  "--no-opt",
  // The interpreter then has its caches from a function's first call, and only hot functions go to the baseline compiler.
  "--no-lazy-feedback-allocation",
  // A pattern is cheaper to compile once than to interpret first. `--no-regexp-tier-up` would do that too, but crashes
  // V8 on a pattern that has already run.
  "--regexp-tier-up-ticks=0",
].join(" ");

/** A CommonJS module as a function, with the parameters that Node.js would give it. */
export function asFunction(source: string): string {
  return `(function (exports, require, module, __filename, __dirname) {${source}\n})`;
}

export function bytecodeFileOf(chunkFile: string): string {
  return chunkFile.replace(/\.cjs$/, ".bytecode");
}
