import type { Files } from "../tree/files.js";
import { isAbove } from "../tree/paths.js";

/**
 * Whether `file` may pull in what is at `path`. That must lie in the scanned folder, or else under `root`: the folder of
 * a workspace above it. `resolve` gives no path for a URL or an absolute one.
 */
export function mayFollow(files: Files, file: string, path: string | undefined, root = "."): path is string {
  if (path !== undefined && !path.startsWith(isAbove(root) ? `${root}/../` : "../")) return true;
  files.diagnostics.add("include-not-followed", file, "includes a file outside the scanned folder");
  return false;
}

/** The same, for an include that may be optional or generated: a missing file is no fault. */
export function mayInclude(files: Files, file: string, path: string | undefined, root = "."): path is string {
  return mayFollow(files, file, path, root) && files.kindOf(path) === "file";
}
