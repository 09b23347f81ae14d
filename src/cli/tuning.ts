import { setFlagsFromString } from "node:v8";

const FEW_FILES = 500;

/**
 * A scan ends before the optimising compiler repays its work, and calls nearly every function that it loads, so
 * compiling them at once saves parsing each twice. Call this after git has started: Node's own modules load more
 * slowly under changed flags.
 */
export function tuneForShortRun(): void {
  setFlagsFromString("--no-opt --no-lazy --no-regexp-tier-up");
}

/** With few files, not even the baseline compiler repays its work: the interpreter, with its caches on, is faster. */
export function tuneForFileCount(count: number): void {
  if (count < FEW_FILES) setFlagsFromString("--no-sparkplug --no-lazy-feedback-allocation");
}

/** Spares Node freeing what the system takes back anyway. Output that is still on its way, or failed, ends the usual way. */
export function exitIfPrinted(): void {
  if (process.stdout.writableLength === 0 && !process.stdout.errored) process.exit();
}
