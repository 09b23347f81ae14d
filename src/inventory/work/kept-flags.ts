import { shellWord } from "../../base/quoting.js";
import type { Program } from "../../readers/ecosystems/program.js";

/** Those of a command's words that are flags which the program `keeps`, with their values, quoted for the shell. */
export function keptFlags({ keeps = [] }: Program, words: readonly string[]): string[] {
  return words.flatMap((word, i) => {
    const [name] = word.split("=", 1);
    const takesValue = keeps.includes(`${name}=`);
    const kept =
      takesValue && !word.includes("=") ? words.slice(i, i + 2) : takesValue || keeps.includes(word) ? [word] : [];
    // A variable has no value outside its script.
    return kept.some((part) => part.includes("$")) ? [] : kept.map(shellWord);
  });
}
