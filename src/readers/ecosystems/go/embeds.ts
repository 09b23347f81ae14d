// The files that `//go:embed` takes into a program. The code does not compile without them.
import { folderOf, isWithin, resolve } from "../../../base/paths.js";
import type { Workplace } from "../program.js";

const MOST_FILES = 20;

/** A pattern cannot lead upward, so only the files in the front end's folder and above it are read. */
export async function embedsBuildOf({ files, folder }: Workplace, frontEnd: string): Promise<boolean> {
  const sources = files
    .ancestors(frontEnd)
    .filter((above) => isWithin(folder, above))
    .flatMap((above) => files.inFolder(above))
    .filter(({ name }) => name.endsWith(".go") && !name.endsWith("_test.go"));
  for (const { path } of sources.slice(0, MOST_FILES)) {
    const embedded = patternsIn((await files.source(path)) ?? "").map((pattern) => resolve(folderOf(path), pattern));
    if (embedded.some((one) => one && isWithin(frontEnd, one) && !files.kindOf(one))) return true;
  }
  return false;
}

/** Each up to its first part with a wildcard: "all:dist/*.js" gives "dist". */
function patternsIn(source: string): string[] {
  // A file with a build constraint is often left out, so that the tests need no front end.
  if (/^\/\/go:build \w/m.test(source)) return [];
  const patterns = [...source.matchAll(/^[ \t]*\/\/go:embed (.+)/gm)].flatMap(([, list = ""]) =>
    list.trim().split(" "),
  );
  return patterns.map((pattern) => {
    const parts = pattern.replace(/["`]|all:/g, "").split("/");
    const wild = parts.findIndex((part) => /[*?[]/.test(part));
    return (wild < 0 ? parts : parts.slice(0, wild)).join("/") || ".";
  });
}
