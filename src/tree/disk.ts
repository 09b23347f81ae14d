// Reads regular files, and follows no link out of the scanned folder.
// The calls are synchronous: for small files that is several times faster than the thread pool.
import { closeSync, constants, fstatSync, lstatSync, openSync, readFileSync, readSync, realpathSync } from "node:fs";
import { resolve } from "node:path";
import { memoize } from "../base/collections.js";
import { FileError } from "../base/errors.js";
import { isInside } from "../base/inside.js";
import { folderOf, isAbove } from "../base/paths.js";
import { decode } from "./decode.js";
import { decodeNames, nativePath } from "./names.js";
import { type Tree, tooLarge, unreadable } from "./tree.js";

// O_NONBLOCK keeps a FIFO from holding up the open. Windows has neither flag.
const FLAGS = constants.O_RDONLY | (constants.O_NOFOLLOW ?? 0) | (constants.O_NONBLOCK ?? 0);

const NOT_REGULAR = "it is not a regular file";

const CAUSES: Record<string, string> = {
  ENOENT: "it does not exist, or is a link to nothing",
  EACCES: "permission denied",
  EPERM: "permission denied",
  ELOOP: "it is a link that loops",
  ENAMETOOLONG: "its path is too long",
  EISDIR: NOT_REGULAR,
  ESPIPE: NOT_REGULAR,
  ENXIO: NOT_REGULAR,
};

export interface Disk {
  kindOf: Tree["kindOf"];
  read(path: string, maxBytes: number): string;
}

/** `root` is a real path: it holds no link. */
export function openDisk(root: string): Disk {
  const onDisk = (path: string): string | Buffer => nativePath(`${root}/${path}`);
  const isLink = (path: string): boolean => lstatSync(onDisk(path)).isSymbolicLink();
  const isBehindLink: (folder: string) => boolean = memoize(
    (folder: string) => folder !== "." && (isBehindLink(folderOf(folder)) || isLink(folder)),
  );

  function followLinks(path: string): string {
    const target = decodeNames(realpathSync.native(onDisk(path), "buffer"));
    // A workspace's file above the scanned folder may link to others in that workspace.
    const bound = isAbove(path) ? resolve(root, /^(\.\.\/)+/.exec(path)?.[0] ?? ".") : root;
    if (!isInside(bound, target)) throw unreadable("it is a link that leaves the scanned folder");
    return target;
  }

  function open(path: string): number {
    const mayBeLink = isBehindLink(folderOf(path)) || (constants.O_NOFOLLOW === undefined && isLink(path));
    try {
      if (!mayBeLink) return openSync(onDisk(path), FLAGS);
    } catch (error) {
      if (codeOf(error) !== "ELOOP") throw error;
    }
    return openSync(nativePath(followLinks(path)), FLAGS);
  }

  return {
    kindOf(path) {
      try {
        const stats = lstatSync(onDisk(path), { throwIfNoEntry: false });
        return stats && (stats.isDirectory() ? "folder" : "file");
      } catch {
        return undefined;
      }
    },
    read(path, maxBytes) {
      try {
        return readAndClose(open(path), maxBytes);
      } catch (error) {
        throw error instanceof FileError ? error : unreadable(causeOf(error));
      }
    },
  };
}

// Room for most lock files. Only the part that is used takes memory.
const scratch = Buffer.allocUnsafeSlow(2 * 2 ** 20);

/** Most files fit the scratch buffer, and take one call. Reading at a position fails on a folder or a pipe. */
function readAndClose(descriptor: number, maxBytes: number): string {
  try {
    const length = readSync(descriptor, scratch, 0, scratch.length, 0);
    if (length < scratch.length) return decode(new Uint8Array(scratch.buffer, 0, length));
    const stats = fstatSync(descriptor);
    if (!stats.isFile()) throw unreadable(NOT_REGULAR);
    if (stats.size > maxBytes) throw tooLarge(maxBytes);
    return decode(readFileSync(descriptor));
  } finally {
    closeSync(descriptor);
  }
}

export function causeOf(error: unknown): string {
  return CAUSES[codeOf(error)] ?? codeOf(error);
}

function codeOf(error: unknown): string {
  return (error as NodeJS.ErrnoException).code ?? "unknown error";
}
