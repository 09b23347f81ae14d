// A tree whose every path is known at the start: a git revision, or files in memory.
import { posix } from "node:path";
import { folderOf, isAbove } from "../base/paths.js";
import { type Tree, unreadable } from "./tree.js";

/** Its paths are relative to its top. */
export interface Snapshot {
  paths: ReadonlySet<string>;
  isLink(path: string): boolean;
  /** A link's text is its target. */
  read(path: string, maxBytes: number): string | Promise<string>;
  close(): void;
}

const MAX_LINKS = 40;

/** The part of a snapshot under `folder`. */
export function viewSnapshot(snapshot: Snapshot, folder: string): Tree {
  const prefix = folder === "." ? "" : `${folder}/`;
  const all = [...snapshot.paths];
  const fromTop = (path: string): string => posix.join(folder, path);

  return {
    paths: all.filter((path) => path.startsWith(prefix)).map((path) => path.slice(prefix.length)),
    position: folder === "." ? [] : folder.split("/"),
    kindOf(path) {
      const target = fromTop(path);
      if (snapshot.paths.has(target)) return "file";
      return all.some((other) => other.startsWith(`${target}/`)) ? "folder" : undefined;
    },
    async read(path, maxBytes) {
      let target = fromTop(path);
      for (let links = 0; snapshot.isLink(target); links++) {
        if (links === MAX_LINKS) throw unreadable("it is a link that loops");
        const written = await snapshot.read(target, maxBytes);
        target = posix.join(folderOf(target), written);
        const leaves = written.startsWith("/") || isAbove(target) || !(isAbove(path) || target.startsWith(prefix));
        if (leaves) throw unreadable("it is a link that leaves the scanned folder");
      }
      if (!snapshot.paths.has(target)) throw unreadable("it does not exist, or is a link to nothing");
      return snapshot.read(target, maxBytes);
    },
    from: async (above) => viewSnapshot(snapshot, fromTop(above)),
    close: snapshot.close,
  };
}
