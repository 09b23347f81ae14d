// A scan tries dozens of patterns on a few short files, where compiling a pattern costs far more than running it.
// Looking for its words first spares most of them that.
import { type AST, parseRegExpLiteral } from "@eslint-community/regexpp";

/** Every match of the pattern holds one of these. Where nothing is certain, that is the empty word. */
export function wordsOf(pattern: RegExp): string[] {
  return pattern.ignoreCase ? [""] : wordsIn(parseRegExpLiteral(pattern).pattern);
}

function wordsIn({ alternatives }: AST.Pattern | AST.Group | AST.CapturingGroup): string[] {
  return alternatives.flatMap(({ elements }) => {
    let best = [""];
    let run = "";
    for (const element of elements) {
      run = element.type === "Character" ? run + String.fromCodePoint(element.value) : "";
      const words = element.type === "Group" || element.type === "CapturingGroup" ? wordsIn(element) : [run];
      if (shortest(words) >= shortest(best)) best = words;
    }
    return best;
  });
}

function shortest(words: string[]): number {
  return Math.min(...words.map((word) => word.length));
}
