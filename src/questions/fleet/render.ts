// Chooses what a fleet's rows become: an inventory, the answer to --uses, or a comparison with a saved fleet.
import type { Terminal } from "../../text/terminal.js";
import { renderCsv } from "./formats/csv.js";
import { type FleetFormat, RENDERERS, renderNdjson } from "./formats/index.js";
import type { FleetRow } from "./row.js";
import type { Selection } from "./select.js";

interface View {
  format: FleetFormat;
  selection?: Selection;
  /** The rows of --against. */
  saved?: AsyncIterable<FleetRow>;
  terminal: Terminal;
}

export async function* renderFleet(rows: AsyncIterable<FleetRow>, view: View): AsyncGenerator<string> {
  const { format, selection, saved, terminal } = view;
  if (saved) {
    const compared = (await import("./against/index.js")).compareFleets(saved, rows, selection);
    if (format === "ndjson") yield* renderNdjson(compared);
    else yield* (await import("./against/text.js")).renderComparison(compared, terminal);
  } else if (!selection) yield* RENDERERS[format](rows, terminal);
  else if (format === "text") yield* (await import("./formats/matches.js")).renderMatches(rows, selection, terminal);
  else if (format === "ndjson") yield* renderNdjson(selection.filter(rows));
  else if (format === "csv") yield* renderCsv(selection.filter(rows), true);
  else yield* RENDERERS.html(withoutDoubts(selection.filter(rows)));
}

/** The page would show a possible match like a sure one. */
async function* withoutDoubts(rows: AsyncIterable<FleetRow>): AsyncGenerator<FleetRow> {
  for await (const row of rows) if (!("report" in row) || row.fit === "sure") yield row;
}
