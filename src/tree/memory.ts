import { decode } from "./decode.js";
import { viewSnapshot } from "./snapshot.js";
import { type Tree, tooLarge } from "./tree.js";

/** Files held in memory, for tests that run a parser thousands of times. */
export function openMemoryTree(contents: Record<string, string | Uint8Array>, folder = "."): Tree {
  function read(path: string, maxBytes: number): string {
    const bytes = Buffer.from(contents[path] ?? "");
    if (bytes.length > maxBytes) throw tooLarge(maxBytes);
    return decode(bytes);
  }
  return viewSnapshot({ paths: new Set(Object.keys(contents)), isLink: () => false, read, close() {} }, folder);
}
