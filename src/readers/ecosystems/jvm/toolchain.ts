import type { Files } from "../../../tree/files.js";
import { enclosingFolders } from "../folders.js";

/** The way up from a folder to one of its ancestors, as the start of a path. */
export function wayUp(files: Files, folder: string, ancestor: string): string {
  return "../".repeat(files.ancestors(folder).indexOf(ancestor)) || "./";
}

/** The nearest wrapper script, as it is called from the folder. Above the scanned folder, only the build's own counts. */
export function wrapperFor(files: Files, folder: string, root: string, name: string): string | undefined {
  const holder = enclosingFolders(files, folder, root).find((at) => files.pick(at, name));
  return holder && wayUp(files, folder, holder) + name;
}

/** Java's release number, from "21", "1.8" or "1_8". */
export function javaRelease(written: string | undefined): string | undefined {
  return /^(?:1[._])?(\d+)/.exec(written ?? "")?.[1];
}
