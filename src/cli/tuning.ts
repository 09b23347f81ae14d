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

/** With few files, not even the baseline compiler repays its work, and fresh memory costs more than collecting. */
export function tuneForFileCount(count: number): void {
  if (count < FEW_FILES) setFlagsFromString("--no-sparkplug --no-parallel-scavenge --semi-space-growth-factor=1");
}

/** Spares Node freeing what the system takes back anyway. A failed write is left to the handler that reports it. */
export function exitOncePrinted(): void {
  process.stdout.write("", (error) => error ?? process.exit());
}
