// The search box. Every term must match; a number after a word is that technology's version: "react 17 vite".
import type { Repository, Subject, Use } from "../stock.js";

export interface Term {
  word: string;
  version?: string;
  /** The technologies that the word stands for. */
  ids: Set<string>;
  /** It is a technology's whole name, so "react 17" finds neither Preact nor a folder called react-17. */
  isName: boolean;
}

/** "Google Cloud Run". */
const MOST_WORDS_IN_NAME = 4;

export function parseSearch(search: string, subjects: readonly Subject[]): Term[] {
  const words = search.toLowerCase().match(/[^\s@]+/g) ?? [];
  const terms: Term[] = [];
  while (words.length > 0) {
    const term = takeTerm(words, subjects);
    if (term.ids.size > 0 && /^v?\d[\d.]*$/.test(words[0] ?? "")) term.version = words.shift()?.replace(/^v|\.$/g, "");
    terms.push(term);
  }
  return terms;
}

/** Takes the longest whole name from the start of `words`, or else one word. */
function takeTerm(words: string[], subjects: readonly Subject[]): Term {
  const idsWhere = (fits: (name: string) => boolean): Set<string> =>
    new Set(subjects.filter(({ id, name }) => fits(id) || fits(name.toLowerCase())).map(({ id }) => id));
  for (let length = MOST_WORDS_IN_NAME; length > 0; length--) {
    const word = words.slice(0, length).join(" ");
    const ids = idsWhere((name) => name === word || name === `${word}.js`);
    if (ids.size === 0) continue;
    words.splice(0, length);
    return { word, ids, isName: true };
  }
  const word = words.shift() ?? "";
  return { word, ids: idsWhere((name) => name.replace(/^ecosystem:/, "").includes(word)), isName: false };
}

export function isUseOf({ ids, version: wanted }: Term, [id, version]: Use): boolean {
  return ids.has(id) && (wanted === undefined || `${version}.`.replace("-", ".").startsWith(`${wanted}.`));
}

export function matches(term: Term, { name, uses }: Repository): boolean {
  if (uses.some((use) => isUseOf(term, use))) return true;
  if (term.isName && term.version !== undefined) return false;
  const holds = (text: string): boolean => [term.word, term.version ?? ""].every((part) => text.includes(part));
  return holds(name.toLowerCase()) || uses.some(([, , folders]) => folders.some((path) => holds(path.toLowerCase())));
}
