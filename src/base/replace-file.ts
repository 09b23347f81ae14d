// Puts a whole new file in the place of an old one, or leaves the old one.
// write-file-atomic will not do: it takes a short write, as on a full disk, for success.
import { randomUUID } from "node:crypto";
import {
  chmodSync,
  chownSync,
  closeSync,
  fsyncSync,
  lstatSync,
  openSync,
  readlinkSync,
  realpathSync,
  renameSync,
  rmSync,
  type Stats,
  writeFileSync,
} from "node:fs";
import { basename, dirname, isAbsolute, join, sep } from "node:path";

/** A file beside `target`, to be written and then put in its place. `like` gives its mode and owner. */
export class Draft {
  readonly descriptor: number;
  readonly #path: string;
  #isOpen = true;

  constructor(
    private readonly target: string,
    private readonly like?: Stats,
  ) {
    this.#path = join(dirname(target), `.stackprint-${randomUUID()}`);
    this.descriptor = openSync(this.#path, "wx", like?.mode);
  }

  commit(): void {
    fsyncSync(this.descriptor);
    this.#close();
    if (this.like) {
      // Run as root, as in a container, this would leave the user with a file that root owns. Only root may chown.
      if (process.getuid?.() === 0) chownSync(this.#path, this.like.uid, this.like.gid);
      chmodSync(this.#path, this.like.mode);
    }
    renameSync(this.#path, this.target);
  }

  /** Does nothing after `commit`. */
  discard(): void {
    this.#close();
    rmSync(this.#path, { force: true });
  }

  #close(): void {
    if (!this.#isOpen) return;
    this.#isOpen = false;
    closeSync(this.descriptor);
  }
}

export function replaceFile(path: string, bytes: Uint8Array, like?: Stats): void {
  const draft = new Draft(path, like);
  try {
    writeFileSync(draft.descriptor, bytes);
    draft.commit();
  } finally {
    draft.discard();
  }
}

/** The real path, even of a file that is yet to be made. Writing there keeps a link a link. */
export function targetOf(file: string): string {
  const folder = realpathSync.native(dirname(file));
  if (!lstatSync(file, { throwIfNoEntry: false })?.isSymbolicLink()) return join(folder, basename(file));
  // `resolve` would drop a ".." that follows another link.
  const written = readlinkSync(file);
  return targetOf(isAbsolute(written) ? written : folder + sep + written);
}

/** Why a file could not be read or written, without the call and the paths that Node adds. */
export function causeOf(error: unknown): string {
  const { message } = error as Error;
  return /^E[A-Z]+: ([^,]+)/.exec(message)?.[1] ?? message;
}
