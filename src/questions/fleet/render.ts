// Chooses what a fleet's rows become: an inventory, the answer to --uses, or a comparison with a saved fleet.
import type { Terminal } from "../../text/terminal.js";
import { renderCsv } from "./formats/csv.js";
import { type FleetFormat, RENDERERS, renderNdjson } from "./formats/index.js";
import type { FleetRow } from "./row.js";
import type { Selection, SelectOptions } from "./select.js";

interface View {
  format: FleetFormat;
  selection?: Selection;
  /** The rows of --against. */
  saved?: AsyncIterable<FleetRow>;
  terminal: Terminal;
  options: SelectOptions;
}

export async function* renderFleet(rows: AsyncIterable<FleetRow>, view: View): AsyncGenerator<string> {
  const { format, selection, saved, terminal, options } = view;
  if (saved) {
    const compared = (await import("./against/index.js")).compareFleets(saved, rows, selection);
    if (format === "ndjson") yield* renderNdjson(compared);
    else yield* (await import("./against/text.js")).renderComparison(compared, terminal);
  } else if (format === "html") yield* (await import("./formats/html.js")).renderHtml(rows, options, selection);
  else if (!selection) yield* RENDERERS[format](rows, terminal);
  else if (format === "text") yield* (await import("./formats/matches.js")).renderMatches(rows, selection, terminal);
  else if (format === "ndjson") yield* renderNdjson(selection.filter(rows));
  else yield* renderCsv(selection.filter(rows), true);
}
