// The shapes of the text report's rows.
import type { Confidence } from "../../base/terms.js";
import { type Terminal, wrap } from "../../text/terminal.js";

export const LABEL_WIDTH = 10;

/** Marks what is MEDIUM, in the text report and in the brief. */
export const UNSURE = "†";

export function marked(text: string, confidence: Confidence | undefined, { paint }: Terminal): string {
  if (confidence === "LOW") return `${text} ${paint.dim("(low)")}`;
  return confidence === "MEDIUM" ? text + paint.dim(UNSURE) : text;
}

/** A label and a list, over at most `most` lines. Nothing for an empty list. */
export function labelled(label: string, items: readonly string[], most: number, terminal: Terminal): string[] {
  return wrap(items, terminal.width - LABEL_WIDTH - 4, most, terminal).map(
    (line, i) => `  ${terminal.paint.dim((i === 0 ? label : "").padEnd(LABEL_WIDTH))}  ${line}`,
  );
}
