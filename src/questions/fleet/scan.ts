// Makes the row of one repository.

import { commitOf } from "../../tree/history.js";
import { type ScanOptions, withInventory } from "../open.js";
import { gatherFacts } from "../query/gather.js";
import type { ScannedRow } from "./row.js";

export interface RowOptions extends ScanOptions {
  transitive?: boolean;
}

export async function scanRow(repo: string, options: RowOptions): Promise<ScannedRow> {
  const [facts, commit] = await Promise.all([
    withInventory(repo, options, (inventory) => gatherFacts(inventory, options.transitive)),
    commitOf(repo, options.ref),
  ]);
  return { repo, commit, ...facts };
}
