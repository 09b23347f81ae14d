import { unique } from "../../base/collections.js";
import { UsageError } from "../../base/errors.js";
import { locateFiles } from "../../tree/locate.js";
import { withInventory } from "../open.js";
import type { FileCommands } from "./report.js";

export interface FileOptions {
  /** The repository's root, if the files are not in a git checkout. The default is the current folder. */
  path?: string;
  /** Also take the files that changed since the merge base with this revision, in the work tree too. */
  since?: string;
}

/** How to test and lint just these files or folders, existing or not, and which packages a change to them affects. */
export async function commandsForFiles(files: readonly string[], options: FileOptions = {}): Promise<FileCommands> {
  if (!Array.isArray(files)) throw new UsageError("commandsForFiles takes a list of files");
  const { root, paths } = locateFiles(files, options.path ?? ".");
  return askForFiles(root, paths, options.since);
}

/** `paths` are from `root`. */
export async function askForFiles(root: string, paths: readonly string[], since?: string): Promise<FileCommands> {
  const changed = since === undefined ? [] : await (await import("../../tree/history.js")).changedSince(root, since);
  return withInventory(root, {}, async (inventory) =>
    (await import("./answer.js")).answerForFiles(inventory, unique([...paths, ...changed])),
  );
}
