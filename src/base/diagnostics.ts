import { compareText } from "./collections.js";
import type { Diagnostic } from "./terms.js";

/** Each code has a row in docs/diagnostics.md. */
export type DiagnosticCode =
  | "unreadable-file"
  | "unreadable-folder"
  | "submodule-not-read"
  | "nested-repository"
  | "sparse-checkout"
  | "git-failed"
  | "name-not-utf8"
  | "invalid-file"
  | "file-too-large"
  | "too-many-files"
  | "nested-too-deep"
  | "include-not-followed"
  | "computed-dependencies"
  | "unread-ci"
  | "needs-outside-file"
  | "rival-lock-files"
  | "manager-mismatch"
  | "no-lock"
  | "stale-lock"
  | "override-refused"
  | "unsupported-ecosystem"
  | "unknown-style"
  | "probe-failed";

/** With these, all was read. Any other code, such as one in a row that a later release saved, means that some was not. */
const READ_IN_FULL: readonly string[] = [
  "sparse-checkout",
  "git-failed",
  "name-not-utf8",
  "needs-outside-file",
  "rival-lock-files",
  "manager-mismatch",
  "stale-lock",
  "override-refused",
  "unsupported-ecosystem",
  "unknown-style",
  "probe-failed",
];

/** Whether the report may lack what a file holds. A command that is no valid shell costs only that command. */
export function meansUnread({ code, message }: Diagnostic): boolean {
  return !READ_IN_FULL.includes(code) && !message.startsWith("invalid shell");
}

/** What went wrong during one run. A fault that is added twice is reported once. */
export class Diagnostics {
  readonly #seen = new Map<string, Diagnostic>();

  add(code: DiagnosticCode, file: string | undefined, message: string): void {
    this.#seen.set(`${file ?? ""}\0${code}\0${message}`, { code, ...(file !== undefined && { file }), message });
  }

  sorted(): Diagnostic[] {
    return [...this.#seen].sort(([a], [b]) => compareText(a, b)).map(([, diagnostic]) => diagnostic);
  }
}
