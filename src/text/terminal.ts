// What every text report shares: colour, alignment, and keeping a repository's text from acting on the terminal.
import { styleText } from "node:util";
import type { Diagnostic, Evidence } from "../base/terms.js";

const STYLES = ["bold", "dim", "red", "green", "yellow", "cyan", "magenta"] as const;

export type Palette = Record<(typeof STYLES)[number], (text: string) => string>;

export interface Terminal {
  paint: Palette;
  width: number;
}

const WIDEST = 110;
const MOST_DIAGNOSTICS = 8;

export function terminalOf(stream: { isTTY?: boolean; columns?: number }): Terminal {
  const hasColour = stream.isTTY === true && !process.env.NO_COLOR && process.env.TERM !== "dumb";
  const painters = STYLES.map((style) => [
    style,
    (text: string) => (hasColour ? styleText(style, text, { validateStream: false }) : text),
  ]);
  return { paint: Object.fromEntries(painters), width: Math.min(stream.columns || WIDEST, WIDEST) };
}

/** Shows control characters, and those that reorder a line, as escapes. Call it before adding colour. */
export function safe(text: string): string {
  return text.replace(
    // biome-ignore lint/suspicious/noControlCharactersInRegex: \p{Cc} would load Unicode's tables at every start.
    /[\0-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069]/g,
    (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

function visibleLength(text: string): number {
  // biome-ignore lint/suspicious/noControlCharactersInRegex: these are the colour codes.
  return text.replace(/\u001b\[\d+m/g, "").length;
}

/** Pads each column but the last to its widest cell. */
export function table(rows: readonly (readonly string[])[], indent = "  "): string[] {
  const widths: number[] = [];
  for (const row of rows) {
    for (const [i, cell] of row.entries()) widths[i] = Math.max(widths[i] ?? 0, visibleLength(cell));
  }
  const pad = (cell: string, i: number): string => cell + " ".repeat((widths[i] ?? 0) - visibleLength(cell));
  return rows.map((row) => (indent + row.map(pad).join("  ")).trimEnd());
}

/** Joins items with commas into at most `most` lines, and counts those that do not fit. */
export function wrap(items: readonly string[], width: number, most: number, { paint }: Terminal): string[] {
  const lines: string[] = [];
  for (const [i, item] of items.entries()) {
    const last = lines.pop();
    const isLastLine = lines.length + 1 === most;
    const room = isLastLine && i < items.length - 1 ? width - " +99 more".length : width;
    if (last === undefined) lines.push(item);
    else if (visibleLength(`${last}, ${item}`) < room) lines.push(`${last}, ${item}`);
    else if (!isLastLine) lines.push(`${last},`, item);
    else return [...lines, `${last} ${paint.dim(`+${items.length - i} more`)}`];
  }
  return lines;
}

/** As `wrap`, over the terminal's whole width and indented like the body of a section. */
export function paragraph(items: readonly string[], most: number, terminal: Terminal): string[] {
  return wrap(items, terminal.width - 2, most, terminal).map((line) => `  ${line}`);
}

/** A heading and its lines, or nothing if there are none. */
export function section(title: string, lines: readonly string[], { paint }: Terminal): string[] {
  return lines.length === 0 ? [] : ["", paint.bold(title), ...lines];
}

export function location({ file, line }: Pick<Evidence, "file" | "line">): string {
  return safe(line === undefined ? file : `${file}:${line}`);
}

/** "package.json: line 3: ...". The text is the repository's, so escape it before showing it. */
export function describeDiagnostic({ file, message }: Diagnostic): string {
  return file === undefined ? message : `${file}: ${message}`;
}

export function diagnosticsSection(diagnostics: readonly Diagnostic[], terminal: Terminal): string[] {
  const { paint } = terminal;
  const lines = diagnostics
    .slice(0, MOST_DIAGNOSTICS)
    .map((diagnostic) => `  ${paint.yellow("!")} ${safe(describeDiagnostic(diagnostic))}`);
  const more = diagnostics.length - lines.length;
  return section("Diagnostics", more > 0 ? [...lines, paint.dim(`  ${more} more in --json`)] : lines, terminal);
}
