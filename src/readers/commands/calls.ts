// Whether a command's words fit the `call` of a program or a launcher, and what its flags say.
import { memoize } from "../../base/collections.js";
import { nameOf } from "../../base/paths.js";
import { shellWord } from "../../base/quoting.js";
import { escapeRegExp } from "../../formats/lines.js";

/** "./node_modules/.bin/eslint.js", "${BIN}eslint" and "eslint@9" all name eslint. */
export function programName(word: string): string {
  return /[/.@$]/.test(word)
    ? nameOf(word).replace(/\.(?:[cm]?js|exe|cmd|bat|phar)$|(?<=.)@.*|^\$\{\w+\}(?=\w)/, "")
    : word;
}

export function isFlag(word: string | undefined): boolean {
  return word !== undefined && (word.startsWith("-") || word.startsWith("+"));
}

/** `--fix=false` is not `--fix`. */
export function hasFlag(words: readonly string[], flags: readonly string[]): boolean {
  return words.some((word) => flags.includes(word) || (flags.includes(beforeValue(word)) && !word.endsWith("=false")));
}

/** "--dir=x" gives "--dir". */
export function beforeValue(word: string): string {
  const at = word.indexOf("=");
  return at < 0 ? word : word.slice(0, at);
}

/** The value of the first of these flags, written as `--dir x` or `--dir=x`. */
export function flagValue(words: readonly string[], flags: readonly string[]): string | undefined {
  const at = words.findIndex((word) => flags.includes(beforeValue(word)));
  const flag = words[at];
  return flag?.includes("=") ? flag.slice(flag.indexOf("=") + 1) : flag && words[at + 1];
}

const matcherOf = memoize((pattern: string): ((word: string) => boolean) => {
  const choices = pattern.split("|");
  if (!pattern.includes("*")) return (word) => choices.includes(word);
  const starred = new RegExp(`^(?:${choices.map((one) => escapeRegExp(one).replaceAll("\\*", ".*")).join("|")})$`);
  return (word) => word.length < 200 && starred.test(word);
});

export function fitsPattern(pattern: string, word: string): boolean {
  return matcherOf(pattern)(word);
}

const partsOf = memoize((call: string): readonly string[] => call.split(" "));

/** The place of the first word after the call, or undefined if the subcommands do not fit. `words[0]` is the program. */
export function endOfCall(call: string, words: readonly string[]): number | undefined {
  const parts = partsOf(call);
  let at = 1;
  for (let i = 1; i < parts.length; i++) {
    const part = parts[i] as string;
    if (part === "...") continue;
    // The word after a flag may be that flag's value.
    const maySkip = (): boolean => parts[i - 1] === "..." || isFlag(words[at]) || isFlag(words[at - 1]);
    if (part === "$") return words.slice(at).every(isFlag) ? at : undefined;
    while (at < words.length && words[at] !== "--" && !fitsPattern(part, words[at] as string) && maySkip()) at++;
    if (!fitsPattern(part, words[at++] ?? "")) return undefined;
  }
  return at;
}

/** What follows "--" is for the script or the test harness: in `npm run build -- -w`, "-w" names no workspace. */
export function ownWords(words: readonly string[]): readonly string[] {
  return words.includes("--") ? words.slice(0, words.indexOf("--")) : words;
}

/** Those of a command's words that are among the flags to keep (see `Program.keeps`), each with its value. */
export function keptWords(keeps: readonly string[] = [], words: readonly string[]): string[][] {
  return words.flatMap((word, i) => {
    const takesValue = keeps.includes(`${beforeValue(word)}=`);
    if (!takesValue && !keeps.includes(word)) return [];
    const kept = takesValue && !word.includes("=") ? words.slice(i, i + 2) : [word];
    // A variable has no value outside its script.
    return kept.some((part) => part.includes("$")) ? [] : [kept];
  });
}

/** The same as shell text: "-tags 'icu json'". */
export function keptFlags(keeps: readonly string[] | undefined, words: readonly string[]): string[] {
  return keptWords(keeps, words).map((kept) => kept.map(shellWord).join(" "));
}
