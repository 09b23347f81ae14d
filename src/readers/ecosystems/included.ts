import { isAbove } from "../../base/paths.js";
import type { Files } from "../../tree/files.js";

/** Whether a path lies in the scanned folder, or else under `root`: the folder of a workspace above it. */
export function isInReach(path: string, root: string): boolean {
  return !path.startsWith(isAbove(root) ? `${root}/../` : "../");
}

/** Whether `file` may pull in what is at `path`, which `resolve` leaves undefined for a URL or an absolute path. */
export function mayFollow(files: Files, file: string, path: string | undefined, root = "."): path is string {
  if (path !== undefined && isInReach(path, root)) return true;
  files.diagnostics.add("include-not-followed", file, "includes a file outside the scanned folder");
  return false;
}

/** The same, for an include that may be optional or generated: a missing file is no fault. */
export function mayInclude(files: Files, file: string, path: string | undefined, root = "."): path is string {
  return mayFollow(files, file, path, root) && files.kindOf(path) === "file";
}
