import { randomUUID } from "node:crypto";
import { chmodSync, chownSync, renameSync, rmSync, type Stats, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

/**
 * Puts a whole new file at `path`, or throws and leaves the old one. `like` gives its mode and owner.
 * write-file-atomic will not do: it takes a short write, as on a full disk, for success.
 */
export function replaceFile(path: string, bytes: Uint8Array, like?: Stats): void {
  const draft = join(dirname(path), `.stackprint-${randomUUID()}`);
  try {
    writeFileSync(draft, bytes, { flag: "wx", flush: true, mode: like?.mode });
    if (like) {
      // Only root may give a file away, and root in a container should not keep it.
      if (process.getuid?.() === 0) chownSync(draft, like.uid, like.gid);
      chmodSync(draft, like.mode);
    }
    renameSync(draft, path);
  } finally {
    rmSync(draft, { force: true });
  }
}

/** Why a file could not be read or written, without the call and the paths that Node adds. */
export function causeOf(error: unknown): string {
  const { message } = error as Error;
  return /^E[A-Z]+: ([^,]+)/.exec(message)?.[1] ?? message;
}
