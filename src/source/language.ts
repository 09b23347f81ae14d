import type { Registry } from "../ecosystems/registries.js";
import type { Syntax } from "./syntax.js";

export interface Language {
  registry: Registry;
  syntax: Syntax;
  /** What parts a module's name from those below it. */
  separator: string;
  /** Calls `found` for all that looks like an import, in order. Whether it lies in a comment is settled later. */
  scan(text: string, found: Found): void;
}

/** `offset` must lie in code if the import is real: at its keyword, or at the quote that opens its name. */
export type Found = (name: string, offset: number) => void;

/** A scanner for imports that one global pattern finds, with the name in its first group. */
export function scanFor(pattern: RegExp): Language["scan"] {
  return (text, found) => {
    pattern.lastIndex = 0;
    for (let match = pattern.exec(text); match; match = pattern.exec(text)) found(match[1] as string, match.index);
  };
}

/** A stretch of source in one language: a whole script, a notebook's cell or a document's chunk. */
export interface Code {
  language: Language;
  text: string;
  /** The file's line for an offset in `text`. */
  lineAt(offset: number): number | undefined;
}
