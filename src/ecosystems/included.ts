import type { Files } from "../tree/files.js";
import { isAbove } from "../tree/paths.js";

/**
 * Whether `file` may pull in the file at `path`. That must exist, and lie in the scanned folder, or else under `root`:
 * the folder of a workspace above it.
 */
export function mayInclude(files: Files, file: string, path: string, root = "."): boolean {
  const isOutside = path.startsWith(isAbove(root) ? `${root}/../` : "../");
  if (!isOutside) return files.kindOf(path) === "file";
  files.diagnostics.add("include-not-followed", file, "includes a file outside the scanned folder");
  return false;
}
