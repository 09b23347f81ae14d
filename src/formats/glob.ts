import { folderOf } from "../base/paths.js";

const SPECIAL = /[*?[\]{}()!\\]/;

/**
 * Whether a path fits any of the globs. Nearly all that workspaces hold are "a/b" or "a/*": those are hash look-ups,
 * which keeps a list of 3,000 members linear, and spares most scans loading the library.
 */
export async function compileGlobs(written: readonly string[]): Promise<(path: string) => boolean> {
  const paths = new Set<string>();
  const parents = new Set<string>();
  const others: string[] = [];
  for (const glob of written.map((one) => one.replace(/^\.\/|\/$/g, ""))) {
    if (!SPECIAL.test(glob)) paths.add(glob);
    else if (glob.endsWith("/*") && !SPECIAL.test(folderOf(glob))) parents.add(folderOf(glob));
    else others.push(glob);
  }
  const fitsOther = others.length > 0 ? (await import("./picomatch.js")).compileAny(others) : () => false;
  return (path) => paths.has(path) || parents.has(folderOf(path)) || fitsOther(path);
}
