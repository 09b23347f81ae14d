// Manifests that are searched as text. They have no parser that would report a merge conflict, so that is done here.

import type { FileError } from "../../base/errors.js";
import { mergeConflict } from "../../formats/invalid.js";
import type { Files } from "../../tree/files.js";

/** After a conflict is reported, both of its sides are read, since each declares dependencies that a branch needs. */
export async function manifestText(files: Files, path: string): Promise<string> {
  const text = (await files.text(path)) ?? "";
  reportFault(files, path, mergeConflict(text));
  return text;
}

export function reportFault(files: Files, path: string, fault: FileError | undefined): void {
  if (fault) files.diagnostics.add(fault.code, path, fault.message);
}
