// A tree whose every path is known at the start: a git revision, or files in memory.
import { posix } from "node:path";
import { folderOf, isAbove } from "../base/paths.js";
import { submoduleGap, type Tree, unreadable } from "./tree.js";

/** Its paths are relative to its top. */
export interface Snapshot {
  paths: ReadonlySet<string>;
  submodules?: ReadonlySet<string>;
  isLink(path: string): boolean;
  /** A link's text is its target. */
  read(path: string, maxBytes: number): string | Promise<string>;
  close(): void;
}

const MAX_LINKS = 40;

/** The part of a snapshot under `folder`. */
export function viewSnapshot(snapshot: Snapshot, folder: string): Tree {
  const prefix = folder === "." ? "" : `${folder}/`;
  const submodules = [...(snapshot.submodules ?? [])];
  const inside = (paths: readonly string[]): string[] =>
    paths.filter((path) => path.startsWith(prefix)).map((path) => path.slice(prefix.length));
  let folders: Set<string> | undefined;
  const fromTop = (path: string): string => posix.join(folder, path);

  return {
    paths: inside([...snapshot.paths]),
    gaps: inside(submodules).map(submoduleGap),
    position: folder === "." ? [] : folder.split("/"),
    kindOf(path) {
      const target = fromTop(path);
      if (snapshot.paths.has(target)) return "file";
      folders ??= withParents([...[...snapshot.paths].map(folderOf), ...submodules]);
      return folders.has(target) ? "folder" : undefined;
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

function withParents(folders: readonly string[]): Set<string> {
  const all = new Set(["."]);
  for (const folder of folders) for (let at = folder; !all.has(at); at = folderOf(at)) all.add(at);
  return all;
}
