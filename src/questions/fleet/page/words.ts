// Cuts a search into its parts: "react router v7 node <20" has "react router" with "v7", and "node" with "<20".

export interface Part {
  /** As typed. */
  text: string;
  /** In lower case. */
  name: string;
  bounds: string;
}

/** "Google Cloud Run". */
const MOST_WORDS_IN_NAME = 4;

const FILLERS = ["and", "on", "with"];

/** An operator, or an "@" that starts no npm scope. */
const START_OF_BOUNDS = /[<>=!^~]|(?<=[^:])@/;
const BOUND = /^(?:[<>=!^~]|@(?![a-z])|v?\d+(?:$|[.,]))/i;

export function partsOf(search: string, isName: (words: string) => boolean): Part[] {
  const words =
    search.match(/\S+/g)?.filter((word, _, all) => all.length === 1 || !FILLERS.includes(word.toLowerCase())) ?? [];
  const parts: Part[] = [];
  while (words.length > 0) {
    const taken = words.splice(0, lengthOfName(words, isName));
    // "manager: yarn".
    if (taken[0]?.endsWith(":")) taken[0] += words.shift() ?? "";
    while (BOUND.test(words[0] ?? "") || (words.length > 0 && /[<>=@]$/.test(taken.at(-1) ?? "")))
      taken.push(words.shift() ?? "");
    const text = taken.join(" ");
    const split = text.search(new RegExp(`${START_OF_BOUNDS.source}| v?\\d`, "i"));
    const [name, bounds] = split < 0 ? [text, ""] : [text.slice(0, split), text.slice(split)];
    // While the user is still typing, as in "react 17." or "node <", the unfinished end is dropped.
    parts.push({ text, name: name.trim().toLowerCase(), bounds: bounds.replace(/[.,@<>= ]{1,4}$/, "").trim() });
  }
  return parts;
}

/** How many of the first words make the longest whole name. */
function lengthOfName(words: readonly string[], isName: (words: string) => boolean): number {
  for (let length = Math.min(MOST_WORDS_IN_NAME, words.length); length > 1; length--) {
    const some = words.slice(0, length);
    if (some.some((word) => word.includes(":") || BOUND.test(word))) continue;
    if (some.slice(0, -1).some((word) => START_OF_BOUNDS.test(word))) continue;
    if (isName(some.join(" ").split(START_OF_BOUNDS, 1)[0] ?? "")) return length;
  }
  return 1;
}
