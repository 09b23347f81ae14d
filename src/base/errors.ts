import type { DiagnosticCode } from "./diagnostics.js";
import { textWithoutSecrets } from "./secrets.js";

/** A wrong call or an unreadable target. The CLI prints its message as one line and exits 2. */
export class UsageError extends Error {
  /** The message may quote a settings file, or a URL that was given for a path. */
  constructor(message: string) {
    super(textWithoutSecrets(message));
  }
}

/** Why one file cannot be read or parsed. It becomes a diagnostic, and the scan goes on. */
export class FileError extends Error {
  constructor(
    readonly code: DiagnosticCode,
    message: string,
  ) {
    super(message);
  }
}

/** The text of anything thrown. */
export function messageOf(error: unknown): string {
  return textWithoutSecrets(error instanceof Error ? error.message : String(error));
}
