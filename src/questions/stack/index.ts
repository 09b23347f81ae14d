import type { Inventory } from "../../inventory/inventory.js";
import { type ScanOptions, withInventory } from "../open.js";
import type { StackReport } from "./report.js";

export interface StackOptions extends ScanOptions {}

/** What the repository at `path` is built with. Rejects if the folder, the revision or stackprint.json is unusable. */
export function detectStack(path = ".", options: StackOptions = {}): Promise<StackReport> {
  return withInventory(path, options, reportOn);
}

/** The code is loaded late, so that the CLI can start git first. */
export async function reportOn(inventory: Inventory): Promise<StackReport> {
  return (await import("./answer.js")).stackOf(inventory);
}
