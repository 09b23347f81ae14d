// What a cpanfile, Makefile.PL or Build.PL declares. They are programs, so only their literals are read.
import { lineFinder } from "../../../formats/lines.js";

export interface Prerequisite {
  name: string;
  declared?: string;
  isDevelopment: boolean;
  line: number;
}

export interface Declarations {
  name?: string;
  /** Perl itself is among them, as "perl". */
  prerequisites: Prerequisite[];
  /** The line of a brace that is never closed, or never opened. */
  strayBrace?: number;
}

/** A block in braces, known by the key before it: `PREREQ_PM => {`, `on test => sub {`. */
interface Block {
  listsModules: boolean;
  isDevelopment: boolean;
  line: number;
}

// POD, a comment, a string in either kind of quotes, a bare word or number, or punctuation.
const TOKEN = /^=[a-z][\s\S]*?(?:^=cut|$(?![\s\S]))|(?<!\$)#.*|'([^'\n]*)'?|"([^"\n]*)"?|([$@%]?[\w:.]+)|[{};]/gm;
const REQUIRES = /^(?:(?:test|build|configure|author)_)?(?:requires|recommends|suggests)$|^prereq_pm$/i;
/** How the keys and phases start that the product does not need: "test_requires", "develop". */
const DEVELOPMENT_PREFIXES = [
  "test",
  "build",
  "configure",
  "author",
  "develop",
  "recommends",
  "suggests",
  "feature",
  "optional_features",
];
export const MODULE: RegExp = /^[A-Za-z][\w:]*$/;
const VERSION = /^[\s<>=!]*v?\d[\d._\s,<>=!v]*$/;

function isForDevelopment(key: string): boolean {
  return DEVELOPMENT_PREFIXES.some((prefix) => key.toLowerCase().startsWith(prefix));
}

export function parsePerlManifest(text: string): Declarations {
  const found: Declarations = { prerequisites: [] };
  const lineAt = lineFinder(text);
  const blocks: Block[] = [];
  let words: { text: string; line: number }[] = [];

  /** Reads the words since the last brace or semicolon. */
  function readPendingWords(): void {
    const block = blocks.at(-1);
    for (const [i, { text: word, line }] of words.entries()) {
      const [next = "", afterNext = ""] = [words[i + 1]?.text, words[i + 2]?.text];
      const add = (name: string, version: string, isDevelopment = false): void => {
        const declared = declaredVersion(version);
        found.prerequisites.push({ name, declared, isDevelopment: isDevelopment || !!block?.isDevelopment, line });
      };
      if (block?.listsModules) {
        if (MODULE.test(word) && (VERSION.test(next) || word.includes("::"))) add(word, next);
      } else if (i === 0 && REQUIRES.test(word) && MODULE.test(next)) add(next, afterNext, isForDevelopment(word));
      else if (/^(?:min_)?perl_version$/i.test(word)) add("perl", next);
      else if (/^(?:NAME|module_name)$/.test(word) && MODULE.test(next)) found.name ??= next;
    }
    words = [];
  }

  for (const { 0: token, 1: single, 2: double, 3: bare, index } of text.matchAll(TOKEN)) {
    const word = single ?? double ?? bare;
    const line = lineAt(index);
    if (word !== undefined) {
      if (word !== "sub") words.push({ text: word, line });
    } else if (token === "{") {
      const key = words.at(-1)?.text ?? "";
      const isDevelopment = !!blocks.at(-1)?.isDevelopment || isForDevelopment(key) || words[0]?.text === "feature";
      readPendingWords();
      blocks.push({ listsModules: REQUIRES.test(key), isDevelopment, line });
    } else if (token === "}" || token === ";") {
      readPendingWords();
      if (token === "}" && !blocks.pop()) found.strayBrace ??= line;
    }
  }
  readPendingWords();
  found.strayBrace ??= blocks[0]?.line;
  return found;
}

/** To Perl, "0" means any version. */
export function declaredVersion(text: string): string | undefined {
  return VERSION.test(text) && text !== "0" ? text : undefined;
}
