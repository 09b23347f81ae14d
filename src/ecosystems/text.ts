// Manifests that are searched as text. No parser stands by to notice a merge conflict in them.
import { mergeConflict } from "../formats/invalid.js";
import type { Files } from "../tree/files.js";
import type { FileError } from "../tree/tree.js";

/** Both sides of a conflict are kept: each names what someone needs. */
export async function manifestText(files: Files, path: string): Promise<string> {
  const text = (await files.text(path)) ?? "";
  blame(files, path, mergeConflict(text));
  return text;
}

export function blame(files: Files, path: string, fault: FileError | undefined): void {
  if (fault) files.diagnostics.add(fault.code, path, fault.message);
}
