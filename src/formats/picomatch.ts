import picomatch from "picomatch";

/** A glob that cannot be compiled fits nothing. */
export function compileGlob(glob: string): (path: string) => boolean {
  try {
    return picomatch(glob, { dot: true, windows: false });
  } catch {
    return () => false;
  }
}
