import type { Terminal } from "../../../text/terminal.js";
import type { FleetRow } from "../row.js";
import { renderCsv } from "./csv.js";
import { renderText } from "./text.js";

type Renderer = (rows: AsyncIterable<FleetRow>, terminal: Terminal) => AsyncGenerator<string>;

export async function* renderNdjson(rows: AsyncIterable<object>): AsyncGenerator<string> {
  for await (const row of rows) yield `${JSON.stringify(row)}\n`;
}

export const RENDERERS = {
  text: renderText,
  ndjson: renderNdjson,
  csv: (rows, _terminal) => renderCsv(rows),
} satisfies Record<string, Renderer>;

export type FleetFormat = keyof typeof RENDERERS | "html";
