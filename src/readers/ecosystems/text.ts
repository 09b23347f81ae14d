// Manifests that are searched as text. No parser stands by to notice a merge conflict in them.

import type { FileError } from "../../base/errors.js";
import { mergeConflict } from "../../formats/invalid.js";
import type { Files } from "../../tree/files.js";

/** Both sides of a conflict are kept: each names what someone needs. */
export async function manifestText(files: Files, path: string): Promise<string> {
  const text = (await files.text(path)) ?? "";
  reportFault(files, path, mergeConflict(text));
  return text;
}

export function reportFault(files: Files, path: string, fault: FileError | undefined): void {
  if (fault) files.diagnostics.add(fault.code, path, fault.message);
}
