/** The line of an offset, counted from 1. */
export function lineAt(text: string, offset: number): number {
  let line = 1;
  for (let end = text.indexOf("\n"); end >= 0 && end < offset; end = text.indexOf("\n", end + 1)) line++;
  return line;
}

/**
 * Searches for each landmark from where the one before was found, and gives the last one's line.
 * Parsers keep no positions, so this is how a parsed value is found again:
 * `lineOf(text, '"devDependencies"', '"jest"')`.
 */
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

export function escapeRegExp(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
}

/** Gives the lines of many offsets in one pass over a text. They must be asked for in ascending order. */
export function lineCounter(text: string): (offset: number) => number {
  let line = 1;
  let end = text.indexOf("\n");
  return (offset) => {
    for (; end >= 0 && end < offset; end = text.indexOf("\n", end + 1)) line++;
    return line;
  };
}
