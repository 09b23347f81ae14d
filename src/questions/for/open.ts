import { unique } from "../../base/collections.js";
import { withInventory } from "../open.js";
import type { FileCommands } from "./index.js";

/** `paths` are from `root`. With `since`, the files that changed since the merge base with that revision are added. */
export async function askForFiles(root: string, paths: readonly string[], since?: string): Promise<FileCommands> {
  const changed = since === undefined ? [] : await (await import("../../tree/history.js")).changedSince(root, since);
  return withInventory(root, {}, async (inventory) =>
    (await import("./index.js")).commandsForFiles(inventory, unique([...paths, ...changed])),
  );
}
