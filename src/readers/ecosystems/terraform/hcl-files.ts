import { type HclBlock, parseHcl } from "../../../formats/hcl.js";
import type { Files } from "../../../tree/files.js";

export interface HclFile {
  file: string;
  top: HclBlock;
}

/** A broken file is left out. A module's own files come before those of its parts. */
export async function parseAll(files: Files, paths: readonly string[]): Promise<HclFile[]> {
  const parsed: HclFile[] = [];
  for (const file of paths.toSorted((a, b) => a.split("/").length - b.split("/").length)) {
    const top = await files.guard(file, async () => parseHcl((await files.text(file)) ?? ""));
    if (top) parsed.push({ file, top });
  }
  return parsed;
}

export function textOf({ attributes }: HclBlock, name: string): string | undefined {
  return attributes.get(name)?.value;
}
