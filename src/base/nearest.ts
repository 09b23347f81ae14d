import { distance } from "fastest-levenshtein";

const LONGEST_WORD = 100;

/** The candidate that `word` is most likely a misspelling of, if any is close. */
export function nearestWord(word: string, candidates: Iterable<string>): string | undefined {
  const typed = word.toLowerCase().slice(0, LONGEST_WORD);
  let best: { candidate: string; cost: number } | undefined;
  for (const candidate of candidates) {
    const cost = costOf(typed, candidate.toLowerCase());
    if (cost <= Math.max(1, typed.length / 3) && (!best || cost < best.cost)) best = { candidate, cost };
  }
  return best?.candidate;
}

/** The end of an error's message: the nearest word, or else `otherwise`. */
export function offerNearest(word: string, candidates: readonly string[], otherwise?: string): string {
  const nearest = nearestWord(word, candidates);
  return nearest === undefined
    ? (otherwise ?? `expected one of ${candidates.join(", ")}`)
    : `did you mean "${nearest}"?`;
}

function costOf(typed: string, candidate: string): number {
  const edits = distance(typed, candidate);
  // Two letters that changed places ("raect") count as one mistake, and so does an unfinished word ("tailwind").
  const hasSwappedLetters = edits === 2 && [...typed].sort().join() === [...candidate].sort().join();
  if (hasSwappedLetters) return 0.9;
  const isUnfinished = typed.length > 3 && candidate.startsWith(typed);
  return isUnfinished ? Math.min(edits, 1 + edits / LONGEST_WORD) : edits;
}
