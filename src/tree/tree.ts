import type { DiagnosticCode } from "../base/diagnostics.js";
import { FileError } from "../base/errors.js";
import { MAX_BYTES } from "./limits.js";

/** A diagnostic of the listing itself: something that it lacks, or did not get in the usual way. */
export interface Gap {
  code: DiagnosticCode;
  file?: string;
  message: string;
}

/** The files under one folder, wherever they are kept: a work tree, a git revision or memory. */
export interface Tree {
  /** Every file under the folder that git does not ignore, in any order. */
  readonly paths: readonly string[];
  readonly gaps: readonly Gap[];
  /** The folder's own path from the highest folder that may be looked at (the git root, if any), in parts. */
  readonly position: readonly string[];
  /** The folder on disk, for a work tree. */
  readonly root?: string;
  /** What is at a path, listed or not: it may be git-ignored, or above the folder. */
  kindOf(path: string): "file" | "folder" | undefined;
  /** A regular file's text. Throws a FileError. */
  read(path: string, maxBytes: number): string | Promise<string>;
  /** The same tree from a folder above, such as "../..". It needs no closing of its own. */
  from(folder: string): Promise<Tree>;
  close(): void;
}

/** For a file that only helps to decide which others to list. If it cannot be read, it decides nothing. */
export async function textOrNothing(tree: Tree, path: string): Promise<string> {
  try {
    return await tree.read(path, MAX_BYTES.manifest);
  } catch (error) {
    if (error instanceof FileError) return "";
    throw error;
  }
}

export function tooLarge(maxBytes: number): FileError {
  return new FileError("file-too-large", `not read: larger than the limit of ${maxBytes / 2 ** 20} MiB`);
}

export function unreadable(cause: string): FileError {
  return new FileError("unreadable-file", `not read: ${cause}`);
}

/** A partial clone has the names of some files, but not their content. */
export class NotInClone extends FileError {
  constructor() {
    super("unreadable-file", "not read: its content is not in this clone, and is not fetched");
  }
}

export function unreadableFolder(file: string, cause: string): Gap {
  return { code: "unreadable-folder", file, message: `not read: ${cause}` };
}

export function submoduleGap(file: string): Gap {
  return { code: "submodule-not-read", file, message: "not read: it is a submodule, which can be scanned by itself" };
}
