import type { Syntax } from "../../formats/syntax.js";
import type { Registry } from "./registry.js";

/** What is needed to find the imports of a programming language. */
export interface Language {
  /** In lower case, without the dot. */
  extensions: readonly string[];
  /** Where the packages that it imports come from. */
  registry: Registry;
  syntax: Syntax;
  /** The separator in a module's name: "." in sklearn.svm. */
  separator: string;
  /** Calls `found` for all that looks like an import, in order. Whether it lies in a comment is settled later. */
  scan(text: string, found: Found): void;
  /** Finds what `scan` leaves out because it can only be the repository's own code. A relative path starts "./" or "../". */
  scanOwn?(text: string, found: Found): void;
  /** How much of an import is the package's name: "sklearn" of sklearn.svm, or several parts, as in Go. */
  packageName?: "first part" | "leading parts";
  /** An import names a folder, whose files all see one another, as in Go. */
  importsFolders?: true;
  /** It cannot import a package that the manifest does not declare, so any other name is the repository's own. */
  importsOnlyDeclared?: true;
  /**
   * Set if `import utils` may mean a file of the repository. Gives its extensions, and whether it may lie beside the
   * importer. `prefix` is what the file's name may start with and the import leaves out: "_" for a Sass partial.
   */
  localModules?: { extensions: readonly string[]; besideImporter?: true; prefix?: string };
  /** Its projects seldom declare what they need, so each package that the code imports is a dependency, except these. */
  importsAreDependencies?: { except: readonly string[] };
  /** Whether a file is a copy of someone else's library. */
  isCopy?(text: string): boolean;
  /** Whether a bundler wrote the import at an offset. */
  isBundled?(text: string, offset: number): boolean;
  /** Whether the import at an offset leaves nothing in the running program. */
  isTypeOnly?(text: string, offset: number): boolean;
  /** Whether the program can do without the import at an offset. `isDeclared` says that a manifest has its package. */
  isOptional?(text: string, offset: number, isDeclared: boolean): boolean;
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

/** As many characters as are searched for the start of the block that an import lies in. */
const BLOCK_REACH = 500;

/** The line of an offset, up to there, and then those that open the indented blocks around it, the innermost first. */
export function linesOpening(text: string, offset: number): string[] {
  const [own = "", ...above] = text
    .slice(Math.max(0, offset - BLOCK_REACH), offset)
    .split("\n")
    .reverse();
  let indent = own.search(/\S|$/);
  const lines = [own];
  for (const line of above) {
    const start = line.search(/\S/);
    if (start < 0 || start >= indent) continue;
    indent = start;
    lines.push(line);
  }
  return lines;
}

/**
 * An `isOptional` for languages that try an import and catch its failure: in `try`, or in Ruby's `begin`. Ruby may also
 * ask first whether the application has the library: `if defined?(Sidekiq)`.
 */
export function isOnlyTried(text: string, offset: number, isDeclared: boolean): boolean {
  if (isDeclared) return false;
  const lines = linesOpening(text, offset);
  const isTried = lines.slice(0, 2).some((line) => /^\s*(?:try\s*[:{]|begin\s*$)/.test(line));
  return isTried || lines.some((line) => /^\s*if defined\?/.test(line));
}

/** A stretch of source in one language: a whole script, a notebook's cell or a document's chunk. */
export interface Code {
  language: Language;
  text: string;
  /** The file's line for an offset in `text`. */
  lineAt(offset: number): number | undefined;
}
