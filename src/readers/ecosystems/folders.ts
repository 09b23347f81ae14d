// Finds files in a package's folder and in the folders above it.

import { folderOf, isAbove } from "../../base/paths.js";
import type { Files } from "../../tree/files.js";
import type { File } from "../../tree/listing.js";

/** A folder and those that hold it, nearest first. Above the scanned folder, only its workspace counts. */
export function enclosingFolders(files: Files, folder: string, workspace?: string): string[] {
  return files.ancestors(folder).filter((ancestor) => !isAbove(ancestor) || ancestor === workspace);
}

/** The file of one of these names in the first folder that has any. */
export function nearestFile(
  files: Files,
  folders: readonly (string | undefined)[],
  ...names: string[]
): string | undefined {
  for (const folder of folders) {
    const file = folder && files.pick(folder, ...names);
    if (file) return file;
  }
  return undefined;
}

/** The folders that hold any of these files, at any depth. */
export function foldersHolding(held: readonly File[]): Set<string> {
  const folders = new Set<string>();
  for (const { folder } of held) {
    for (let at = folder; !folders.has(at); at = folderOf(at)) folders.add(at);
  }
  return folders;
}
