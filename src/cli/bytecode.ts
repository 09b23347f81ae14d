// What the build and the CLI's loader must agree on: V8 takes bytecode only for the same text, under the same flags.

/**
 * A scan ends before the optimising compiler repays its work, and a pattern is cheaper to compile once than to
 * interpret first. `--no-regexp-tier-up` would do the latter too, but crashes V8 on a pattern that has already run.
 */
export const SHORT_RUN_FLAGS = "--no-opt --regexp-tier-up-ticks=0";

/** A CommonJS module as a function, with the parameters that Node.js would give it. */
export function asFunction(source: string): string {
  return `(function (exports, require, module, __filename, __dirname) {${source}\n})`;
}

export function bytecodeFileOf(chunkFile: string): string {
  return chunkFile.replace(/\.cjs$/, ".bytecode");
}
