// Where the files that a user names lie. They need not exist.
import { realpathSync, statSync } from "node:fs";
import { basename, dirname, join, relative, resolve, sep } from "node:path";
import { UsageError } from "../base/errors.js";
import { isInside } from "../base/inside.js";
import { findRepository } from "./git.js";
import { realFolder } from "./open.js";

export function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** The repository of some files: their git root, else `folder`. Relative paths start at the current folder, or else at `folder`. */
export function locateFiles(named: readonly string[], folder: string): { root: string; paths: string[] } {
  const given = realFolder(folder);
  const places = named.map((name) =>
    isInside(given, realPlace(resolve(name))) ? resolve(name) : resolve(given, name),
  );
  const root = findRepository(realPlace(places[0] ?? given))?.root ?? given;
  return { root, paths: pathsFrom(root, places) };
}

/** As POSIX paths from `root`, which is a real path. */
export function pathsFrom(root: string, named: readonly string[]): string[] {
  return named.map((name) => {
    const place = realPlace(resolve(root, name));
    if (!isInside(root, place))
      throw new UsageError(`${name} is outside the repository at ${root}; give the path of the folder that holds it`);
    return relative(root, place).replaceAll(sep, "/") || ".";
  });
}

/** With the links in its folders resolved, as far as those exist. A file that is a link stays where it is. */
function realPlace(path: string): string {
  try {
    if (statSync(path).isDirectory()) return realpathSync.native(path);
  } catch {
    // It is yet to be written.
  }
  return path === dirname(path) ? path : join(realPlace(dirname(path)), basename(path));
}
