// Cuts a search into its parts: "react router v7 node <20" has "react router" with "v7", and "node" with "<20".

export interface Part {
  /** As typed, with the words that lead up to it. */
  text: string;
  /** In lower case. */
  name: string;
  bounds: string;
  /** It follows "-", "!", "not" or "without". */
  isNegated: boolean;
  /** It follows "and", so it is no part of what stands before it. */
  standsAlone: boolean;
}

/** "Google Cloud Run". */
const MOST_WORDS_IN_NAME = 4;

const FILLERS = ["and", "on", "with"];
const NEGATIONS = ["not", "without"];
const END_OF_LIFE = /(?<!\S)(?:past )?end[ -]of[ -]life(?!\S)/gi;
const OR = /^(?:or|\|\|?)$/i;

/** An operator, or an "@" that starts no npm scope. */
const START_OF_BOUNDS = /[<>=!^~]|(?<=[^:])@/;
const BOUND = /^(?:[<>=^~]|!(?![a-z])|@(?![a-z])|v?\d+(?:$|[.,]))/i;

export function partsOf(search: string, isName: (words: string) => boolean): Part[] {
  const words = search.replace(/\s+/g, " ").replace(END_OF_LIFE, "eol").match(/\S+/g) ?? [];
  const parts: Part[] = [];
  while (words.length > 0) {
    const leading = takeLeadingWords(words);
    const sign = /^[-!](?=[a-z@])/i.exec(words[0] ?? "")?.[0] ?? "";
    words[0] = words[0]?.slice(sign.length) ?? "";
    const text = takePart(words, isName).join(" ");
    // A filler at the end leads up to a part that is not typed yet.
    if (parts.length > 0 && FILLERS.includes(text.toLowerCase())) break;
    const split = text.search(new RegExp(`${START_OF_BOUNDS.source}| v?\\d`, "i"));
    const [name, bounds] = split < 0 ? [text, ""] : [text.slice(0, split), text.slice(split)];
    parts.push({
      text: [...leading, sign + text].join(" "),
      name: name.trim().toLowerCase(),
      // While the user is still typing, as in "react 17." or "node <", the unfinished end is dropped.
      bounds: bounds.replace(/[.,@<>=| ]{1,6}$/, "").trim(),
      isNegated: sign !== "" || leading.some((word) => NEGATIONS.includes(word)),
      standsAlone: leading.includes("and"),
    });
  }
  return parts;
}

function takeLeadingWords(words: string[]): string[] {
  const taken: string[] = [];
  while (words.length > 1 && [...FILLERS, ...NEGATIONS].includes(words[0]?.toLowerCase() ?? ""))
    taken.push(words.shift()?.toLowerCase() ?? "");
  return taken;
}

/** A name and its bounds. "16 or 17" becomes "16 || 17", as a query writes it. */
function takePart(words: string[], isName: (words: string) => boolean): string[] {
  const taken = words.splice(0, lengthOfName(words, isName));
  // "manager: yarn".
  if (taken[0]?.endsWith(":")) taken[0] += words.shift() ?? "";
  while (words.length > 0) {
    const [next = "", after = ""] = words;
    if (OR.test(next) && BOUND.test(after)) taken.push("||");
    else if (next.toLowerCase() === "and" && BOUND.test(after)) taken.push(",");
    else if (BOUND.test(next) || /[<>=@]$/.test(taken.at(-1) ?? "")) taken.push(next);
    else break;
    words.shift();
  }
  return taken;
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
