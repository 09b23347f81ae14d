// Paths are POSIX and relative to the scanned folder, which is ".". Those above it start with "..".
import { posix } from "node:path";

export function folderOf(path: string): string {
  const slash = path.lastIndexOf("/");
  return slash < 0 ? "." : path.slice(0, slash);
}

export function nameOf(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

export function join(folder: string, name: string): string {
  return folder === "." ? name : `${folder}/${name}`;
}

/** Follows a path that a file gives, such as "..\\Api\\Api.csproj". Undefined for an absolute path or a URL. */
export function resolve(folder: string, written: string): string | undefined {
  if (written === ".") return folder;
  const path = written.replaceAll("\\", "/");
  return /^(\/|[a-z]+:)/i.test(path) ? undefined : posix.join(folder, path).replace(/\/$/, "");
}

export function isAbove(path: string): boolean {
  return path === ".." || path.startsWith("../");
}

export function isWithin(folder: string, path: string): boolean {
  return folder === "." ? !isAbove(path) : path === folder || (path[folder.length] === "/" && path.startsWith(folder));
}

export function depthOf(folder: string): number {
  let depth = folder === "." ? 0 : 1;
  for (let slash = folder.indexOf("/"); slash >= 0; slash = folder.indexOf("/", slash + 1)) depth++;
  return depth;
}
