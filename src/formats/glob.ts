import { folderOf } from "../base/paths.js";

const SPECIAL = /[*?[\]{}()!\\]/;
const ANY_DEPTH = "/**/*";

/** Whether a path fits any of the globs. */
export async function compileGlobs(written: readonly string[]): Promise<(path: string) => boolean> {
  const valueFor = await compileGlobRules(written.map((glob) => [glob, true]));
  return (path) => valueFor(path) === true;
}

/**
 * The value of the last glob that a path fits. Nearly all that workspaces hold are "a/b", "a/*" or every folder below
 * "a": those are hash look-ups, which spares most scans loading the matcher.
 */
export async function compileGlobRules<T>(
  rules: readonly (readonly [glob: string, value: T])[],
): Promise<(path: string) => T | undefined> {
  const paths = new Map<string, number>();
  const parents = new Map<string, number>();
  const ancestors = new Map<string, number>();
  const others: { glob: string; position: number }[] = [];
  for (const [position, [written]] of rules.entries()) {
    const glob = written.replace(/^\.\/|\/$/g, "");
    if (!SPECIAL.test(glob)) paths.set(glob, position);
    else if (glob.endsWith("/*") && !SPECIAL.test(folderOf(glob))) parents.set(folderOf(glob), position);
    else if (glob.endsWith(ANY_DEPTH) && !SPECIAL.test(glob.slice(0, -ANY_DEPTH.length)))
      ancestors.set(glob.slice(0, -ANY_DEPTH.length), position);
    else others.push({ glob, position });
  }
  const lastOther =
    others.length > 0 ? (await import("./glob-list.js")).compileList(others.map(({ glob }) => glob)) : undefined;
  return (path) => {
    const other = lastOther?.(path);
    const position = other === undefined ? undefined : others[other]?.position;
    let last = Math.max(paths.get(path) ?? -1, parents.get(folderOf(path)) ?? -1, position ?? -1);
    for (let at = folderOf(path); ancestors.size > 0 && at !== "."; at = folderOf(at))
      last = Math.max(last, ancestors.get(at) ?? -1);
    return last < 0 ? undefined : rules[last]?.[1];
  };
}
