// Stated in docs/diagnostics.md.
const MIB = 2 ** 20;

export const MAX_BYTES = {
  manifest: 16 * MIB,
  source: 16 * MIB,
  lock: 128 * MIB,
  notebook: 128 * MIB,
} as const;

export type FileKind = keyof typeof MAX_BYTES;

export const MAX_FILES = 1_000_000;
export const MAX_DEPTH = 100;
