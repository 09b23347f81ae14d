// Most parsers keep no positions, so the line of a value is found again in the text. `lineFinder` does all the counting.
// key-lines.ts and toml-key-lines.ts find a key below its parents, in JSON or YAML and in TOML.

/** Gives the line of an offset, counted from 1. It reads the text once, and only as far as it has been asked. */
export function lineFinder(text: string): (offset: number) => number {
  const ends: number[] = [];
  let next = text.indexOf("\n");
  return (offset) => {
    for (; next >= 0 && next < offset; next = text.indexOf("\n", next + 1)) ends.push(next);
    let [low, high] = [0, ends.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((ends[middle] as number) < offset) low = middle + 1;
      else high = middle;
    }
    return low + 1;
  };
}

/** `lineFinder` for a text in which just one offset is looked up. */
export function lineAt(text: string, offset: number): number {
  return lineFinder(text)(offset);
}

/** Searches for each landmark from where the one before was found, and gives the last one's line: `lineOf(text, "[tools]", "node")`. */
export function lineOf(text: string, ...landmarks: (string | RegExp)[]): number | undefined {
  let offset = 0;
  for (const landmark of landmarks) {
    const rest = text.slice(offset);
    const found = typeof landmark === "string" ? rest.indexOf(landmark) : rest.search(landmark);
    if (found < 0) return undefined;
    offset += found;
  }
  return lineAt(text, offset);
}

/** Gives the first line of a key. `keysIn` lists the keys of the text with their offsets, when the first is asked. */
export function keyFinder(
  text: string,
  keysIn: (text: string) => Iterable<readonly [key: string, offset: number]>,
): (key: string) => number | undefined {
  const lineOfOffset = lineFinder(text);
  let offsets: Map<string, number> | undefined;
  return (key) => {
    offsets ??= new Map([...keysIn(text)].reverse());
    const offset = offsets.get(key);
    return offset === undefined ? undefined : lineOfOffset(offset);
  };
}

export function escapeRegExp(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
}
