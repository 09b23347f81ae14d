// Chooses what a fleet's rows become: an inventory, the answer to --uses or --policy, or a comparison with a saved fleet.
import type { Terminal } from "../../text/terminal.js";
import type { AskOptions } from "./asker.js";
import { renderCsv } from "./formats/csv.js";
import { type FleetFormat, RENDERERS, renderNdjson } from "./formats/index.js";
import type { Policy } from "./policy.js";
import type { FleetRow } from "./row.js";
import type { Selection } from "./select.js";

interface View {
  format: FleetFormat;
  selection?: Selection;
  policy?: Policy;
  /** The rows of --against. */
  saved?: AsyncIterable<FleetRow>;
  terminal: Terminal;
  options: AskOptions;
}

export async function* renderFleet(rows: AsyncIterable<FleetRow>, view: View): AsyncGenerator<string> {
  const { format, selection, policy, saved, terminal, options } = view;
  if (policy) {
    const checked = policy.check(selection?.filter(rows) ?? rows);
    const { renderFindings, renderFindingsCsv } = await import("./formats/findings.js");
    if (format === "text") yield* renderFindings(checked, policy, terminal);
    else yield* format === "csv" ? renderFindingsCsv(checked) : renderNdjson(checked);
  } else if (saved) {
    const compared = (await import("./against/index.js")).compareFleets(saved, rows, selection);
    if (format === "ndjson") yield* renderNdjson(compared);
    else yield* (await import("./against/text.js")).renderComparison(compared, terminal);
  } else if (format === "html") yield* (await import("./formats/html.js")).renderHtml(rows, options, selection);
  else if (!selection) yield* RENDERERS[format](rows, terminal);
  else if (format === "text") yield* (await import("./formats/matches.js")).renderMatches(rows, selection, terminal);
  else if (format === "ndjson") yield* renderNdjson(selection.filter(rows));
  else yield* renderCsv(selection.filter(rows), true);
}
