import { isAbsolute, relative, sep } from "node:path";

/** Whether a path of this machine is the folder or lies under it. It follows no link. */
export function isInside(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way.split(sep)[0] !== ".." && !isAbsolute(way);
}
