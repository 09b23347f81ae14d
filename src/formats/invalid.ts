import { FileError } from "../base/errors.js";
import { lineAt } from "./lines.js";

/** A syntax error. `cause` must quote nothing from the file, which may hold a secret. */
export function invalid(format: string, text: string, cause: string, line?: number): FileError {
  return (
    mergeConflict(text) ?? new FileError("invalid-file", `invalid ${format}${line ? ` at line ${line}` : ""}: ${cause}`)
  );
}

export function mergeConflict(text: string): FileError | undefined {
  // `includes` is many times faster than the pattern, and nearly no file has a marker.
  const marker = text.includes("<<<<<<< ") ? text.search(/^<{7} /m) : -1;
  if (marker < 0) return undefined;
  return new FileError("invalid-file", `unresolved merge conflict at line ${lineAt(text, marker)}`);
}
