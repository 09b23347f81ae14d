// Scans of trees held in memory, so that a thousand take seconds.
import { takeInventory } from "../../src/decisions/kinds/index.js";
import { reportOn } from "../../src/questions/stack/index.js";
import { Files } from "../../src/tree/files.js";
import { openMemoryTree } from "../../src/tree/memory.js";
import type { Contents } from "../support.js";

export async function scan(contents: Contents) {
  const texts = Object.entries(contents).map(([path, content]) => [
    path,
    typeof content === "string" ? content : JSON.stringify(content, null, 2),
  ]);
  return reportOn(await takeInventory(new Files(openMemoryTree(Object.fromEntries(texts)))));
}

/** "nextjs react" as a sorted list. */
export const listed = (ids: string) => ids.split(" ").filter(Boolean).sort();
