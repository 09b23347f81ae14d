// Spares testing every path against every glob of a long list. A path can fit "**/generated/*.tmp" only if it holds the
// text "generated", so each glob is filed under one such piece, and a path is searched for all pieces at once.

/** A trie of the pieces. */
interface Branch {
  /** The globs whose piece ends here. At the top, those that have no piece. */
  globs: number[];
  next: Map<string, Branch>;
}

/** For a path, the positions of the globs that may fit it, in order. It takes the syntax of globs and of .gitignore. */
export function indexGlobs(globs: readonly string[]): (path: string) => number[] {
  const pieces = globs.map(requiredPieces);
  const uses = new Map<string, number>();
  for (const piece of pieces.flat()) uses.set(piece, (uses.get(piece) ?? 0) + 1);
  const rarestFirst = (a: string, b: string): number => (uses.get(a) ?? 0) - (uses.get(b) ?? 0) || b.length - a.length;

  const top: Branch = { globs: [], next: new Map() };
  for (const [position, own] of pieces.entries()) {
    let branch = top;
    for (const letter of (own.sort(rarestFirst)[0] ?? "").split("")) {
      const next = branch.next.get(letter) ?? { globs: [], next: new Map() };
      branch.next.set(letter, next);
      branch = next;
    }
    branch.globs.push(position);
  }

  return (path) => {
    const found = new Set(top.globs);
    for (let start = 0; start < path.length; start++) {
      let branch = top.next.get(path.charAt(start));
      for (let at = start + 1; branch; at++) {
        if (branch.globs.length > 0) for (const position of branch.globs) found.add(position);
        branch = branch.next.get(path.charAt(at));
      }
    }
    return [...found].sort((a, b) => a - b);
  };
}

/** Texts that every path which fits the glob holds. To leave one out is always safe. */
function requiredPieces(glob: string): string[] {
  // A negation, an alternative or an escape may make any part optional.
  if (/(?<!\[)!|[|\\]/.test(glob)) return [];
  return glob
    .replace(/[[{(].*[\]})]|[[{(].*/s, "*")
    .split(/[^\w.\u0080-\uffff-]+/)
    .filter((piece) => /[^.\s]/.test(piece));
}
