import { isAbove } from "../../base/paths.js";
import type { Files } from "../../tree/files.js";

/** Whether a path lies in the scanned folder, or else under `root`: the folder of a workspace above it. */
export function isInReach(path: string, root: string): boolean {
  return !path.startsWith(isAbove(root) ? `${root}/../` : "../");
}

/** Whether `file` may include `path`. If not, adds a diagnostic. `path` is undefined for a URL or an absolute path. */
export function mayFollow(files: Files, file: string, path: string | undefined, root = "."): path is string {
  if (path !== undefined && isInReach(path, root)) return true;
  files.diagnostics.add("include-not-followed", file, "includes a file outside the scanned folder");
  return false;
}

/**
 * Like `mayFollow`, but also false if no file is there. That is no diagnostic, as the file may be optional or
 * generated.
 */
export function mayInclude(files: Files, file: string, path: string | undefined, root = "."): path is string {
  return mayFollow(files, file, path, root) && files.kindOf(path) === "file";
}

/** A manifest that is a program may work out dependencies that cannot be read without running it. */
export function reportComputed(files: Files, file: string, cause: string): void {
  files.diagnostics.add("computed-dependencies", file, `not read in full: ${cause}`);
}
