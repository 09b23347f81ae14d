import { type Terminal, terminalOf } from "../text/terminal.js";

export interface OutputOptions {
  json?: boolean;
}

/** Prints a result as JSON, or as text for whatever stdout is. */
export function print<T>(result: T, { json }: OutputOptions, render: (result: T, terminal: Terminal) => string): void {
  if (json) printJson(result);
  else process.stdout.write(render(result, terminalOf(process.stdout)));
}

export function printJson(result: unknown): void {
  process.stdout.write(`${JSON.stringify(result, null, 2)}\n`);
}
