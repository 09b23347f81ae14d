import picomatch from "picomatch";

/** Whether a path fits any of the globs. A glob that cannot be compiled fits nothing. */
export function compileGlobs(globs: readonly string[]): (path: string) => boolean {
  const matchers = globs.flatMap((glob) => {
    try {
      return [picomatch(glob.replace(/^\.\/|\/+$/g, ""), { dot: true, windows: false })];
    } catch {
      return [];
    }
  });
  return (path) => matchers.some((matches) => matches(path));
}
