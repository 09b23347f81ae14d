import type { DiagnosticCode } from "../base/diagnostics.js";
import type { Diagnostic } from "../base/terms.js";

const UNREAD_CODES: readonly string[] = [
  "unreadable-file",
  "unreadable-folder",
  "submodule-not-read",
  "invalid-file",
  "file-too-large",
  "too-many-files",
  "nested-too-deep",
  "include-not-followed",
] satisfies DiagnosticCode[];

/** Whether a diagnostic means that something went unread, so that the report may lack what it holds. */
export function meansUnread({ code }: Diagnostic): boolean {
  return UNREAD_CODES.includes(code);
}
