// Asks one query of one repository, for the MCP server.
import type { Diagnostic } from "../../base/terms.js";
import { type ScanOptions, withInventory } from "../open.js";
import { type Answer, prepareQueries } from "./answer.js";
import { vocabularyOf } from "./built-in.js";
import { endOfLifeFor } from "./dates.js";
import { gatherFacts } from "./gather.js";
import { parseQuery } from "./parse.js";

export interface Found extends Answer {
  diagnostics: Diagnostic[];
}

export function findUses(
  path: string,
  query: string,
  options: ScanOptions & { transitive?: boolean; on?: string },
): Promise<Found> {
  return withInventory(path, options, async (inventory) => {
    const facts = await gatherFacts(inventory, options.transitive);
    const vocabulary = vocabularyOf(inventory.catalog.added, [facts]);
    const ask = prepareQueries(facts, { vocabulary, endOfLife: await endOfLifeFor(vocabulary, options.on) });
    return { ...ask(parseQuery(query, vocabulary)), diagnostics: facts.report.diagnostics };
  });
}
