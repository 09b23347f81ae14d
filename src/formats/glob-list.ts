import { indexGlobs } from "./glob-index.js";
import { compileGlob } from "./glob-matcher.js";

/** Up to this many globs, to test each is faster than to look them up. */
const FEW = 20;

/** The position of the last glob that a path fits, if any. */
export function compileList(globs: readonly string[]): (path: string) => number | undefined {
  const everyPosition = [...globs.keys()];
  const mayFit = globs.length > FEW ? indexGlobs(globs) : () => everyPosition;
  const compiled: ((path: string) => boolean)[] = [];
  return (path) =>
    mayFit(path).findLast((position) => {
      compiled[position] ??= compileGlob(globs[position] ?? "");
      return compiled[position](path);
    });
}
