import { folderOf } from "../../base/paths.js";
import { type Files, oncePerScan } from "../../tree/files.js";

/** How many files with one of these extensions a folder holds, at any depth. */
export function countSources(files: Files, folder: string, extensions: readonly string[]): number {
  return extensions.reduce((sum, extension) => sum + (countsOf(files, extension).get(folder) ?? 0), 0);
}

const countsOf = oncePerScan((files, extension): Map<string, number> => {
  const counts = new Map<string, number>();
  for (const { path } of files.find(`*.${extension}`)) {
    let folder = path;
    do {
      folder = folderOf(folder);
      counts.set(folder, (counts.get(folder) ?? 0) + 1);
    } while (folder !== ".");
  }
  return counts;
});
