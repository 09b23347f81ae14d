// package-lock.json and bun.lock both have a table of `packages`. As their tools write them, each entry starts a line,
// so a scan can parse just the entries that it wants. A file in any other layout is parsed whole, and reported if
// broken.
import type { Table } from "../../../formats/values.js";
import type { Files } from "../../../tree/files.js";
import { lockText } from "../locks.js";

interface Layout {
  /** Matches an entry up to its value, and captures its key. */
  start: RegExp;
  /** The first of these after the start ends the value. */
  end: string;
  entriesIn(lock: Table): Map<string, unknown>;
}

export type EntryFinder = (key: string) => Promise<unknown>;

export async function wholeJsonLock(files: Files, path: string): Promise<Table> {
  return ((await lockText(files, path)) !== undefined && (await files.json(path, "lock"))) || {};
}

export async function entryFinder(files: Files, path: string, { start, end, entriesIn }: Layout): Promise<EntryFinder> {
  let whole: Promise<Map<string, unknown>> | undefined;
  const fromWhole: EntryFinder = async (key) => {
    whole ??= wholeJsonLock(files, path).then(entriesIn);
    return (await whole).get(key);
  };
  const text = (await lockText(files, path)) ?? "";
  const offsets = new Map<string, number>();
  if (text.trimEnd().endsWith("\n}")) {
    for (let match = start.exec(text); match; match = start.exec(text))
      offsets.set(match[1] as string, start.lastIndex);
  }
  return async (key) => {
    if (whole || offsets.size === 0) return fromWhole(key);
    const offset = offsets.get(key);
    try {
      return offset && JSON.parse(text.slice(offset, text.indexOf(end, offset) + end.length).replace(/,\n$/, ""));
    } catch {
      return fromWhole(key);
    }
  };
}
