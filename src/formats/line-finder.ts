/** Gives the line of an offset, for a text in which many are looked up. Nothing is counted until the first is asked. */
export function lineFinder(text: string): (offset: number) => number {
  let ends: number[] | undefined;
  return (offset) => {
    ends ??= Array.from(text.matchAll(/\n/g), ({ index }) => index);
    let [low, high] = [0, ends.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((ends[middle] as number) < offset) low = middle + 1;
      else high = middle;
    }
    return low + 1;
  };
}

/** Gives the first line of a key. `keysIn` lists the keys of the text with their offsets, when the first is asked. */
export function keyFinder(
  text: string,
  keysIn: (text: string) => Iterable<readonly [key: string, offset: number]>,
): (key: string) => number | undefined {
  const lineAt = lineFinder(text);
  let offsets: Map<string, number> | undefined;
  return (key) => {
    offsets ??= new Map([...keysIn(text)].reverse());
    const offset = offsets.get(key);
    return offset === undefined ? undefined : lineAt(offset);
  };
}
