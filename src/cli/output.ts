import type { Diagnostic } from "../base/terms.js";
import { diagnosticsSection, type Terminal, terminalOf } from "../text/terminal.js";

export interface OutputOptions {
  json?: boolean;
}

/** Prints a result as JSON, or as text for whatever stdout is. */
export function print<T>(result: T, { json }: OutputOptions, render: (result: T, terminal: Terminal) => string): void {
  if (json) printJson(result);
  else process.stdout.write(render(result, terminalOf(process.stdout)));
}

/** For a format that has no place for diagnostics, they go to stderr. */
export function printBare(text: string, diagnostics: readonly Diagnostic[]): void {
  process.stdout.write(text);
  for (const line of diagnosticsSection(diagnostics, terminalOf(process.stderr)).slice(1))
    process.stderr.write(`${line}\n`);
}

export function printJson(result: unknown): void {
  process.stdout.write(`${JSON.stringify(result, null, 2)}\n`);
}
