import { blankComments, SYNTAX } from "../../../formats/syntax.js";
import { isOnlyTried, type Language, scanFor } from "../language.js";
import { NPM } from "./registry.js";

// A relative or aliased path names no package, so it is not even matched. `from(` is a method, never an import.
const scanSpecifiers = scanFor(/\b(?:from|import(?:\s*\()?|require\s*\()\s*["']((?![./~#$]|@\/)[^"'\s]{1,200})["']/g);

// Deno names the registry and the version in the import itself.
const REMOTE = /^(?:npm:|jsr:|https:\/\/(?:esm\.sh|cdn\.skypack\.dev|unpkg\.com)\/)\/?(@?[^@?]+)(?:@[^/?]*)?([^?]*).*/;

const NPM_IMPORTS = {
  separator: "/",
  packageName: "first part",
  localModules: { extensions: ["js", "jsx", "ts", "tsx"] },
  isCopy: isCopiedLibrary,
  isBundled,
} as const;

export const JAVASCRIPT: Language = {
  extensions: ["js", "mjs", "cjs", "jsx", "ts", "mts", "cts", "tsx", "vue", "svelte", "astro", "gjs", "gts"],
  registry: NPM,
  ...NPM_IMPORTS,
  isTypeOnly,
  isOptional: isOnlyTried,
  scanOwn: scanFor(/\b(?:from|import(?:\s*\()?|require\s*\()\s*["']((?:[.~#$]|@\/)[^"'\s]{1,200})["']/g),
  syntax: SYNTAX.javascript,
  scan: (text, found) =>
    scanSpecifiers(text, (name, offset) => found(name.includes(":") ? name.replace(REMOTE, "$1$2") : name, offset)),
};

const scanStyleRules = scanFor(/@(?:(?:import|use|plugin)\s+(?:url\()?["']~?([\w@][^"'\s]{0,200})|tailwind\s)/g);

export const STYLESHEET: Language = {
  extensions: ["css", "scss", "sass", "less", "pcss"],
  registry: NPM,
  ...NPM_IMPORTS,
  localModules: { extensions: ["scss", "sass", "less", "css"], besideImporter: true, prefix: "_" },
  syntax: SYNTAX.c,
  scan: (text, found) => scanStyleRules(text, (name = "tailwindcss", offset) => found(name, offset)),
};

const LONGEST_CLAUSE = 4000;
const LONGEST_LINE = 2000;

/** A released library starts with a `/*!` comment that gives its version, and that minifiers keep. */
function isCopiedLibrary(text: string): boolean {
  // Qt keeps its translations in XML files called .ts.
  if (text.startsWith("<?xml")) return true;
  return text.startsWith("/*!") && /\s[v@]?\d+\.\d+\.\d/.test(text.slice(0, 150));
}

/** Whether `offset` lies on a line so long that a bundler wrote it: its imports are other people's. */
export function isBundled(text: string, offset: number): boolean {
  const end = text.indexOf("\n", offset);
  return (end < 0 ? text.length : end) - text.lastIndexOf("\n", offset) > LONGEST_LINE;
}

/** Whether the import at `offset` is `import type`, which leaves nothing in the running program. */
export function isTypeOnly(text: string, offset: number): boolean {
  const mayBe = text.slice(Math.max(0, offset - LONGEST_CLAUSE), offset).includes("port type");
  return mayBe && /^type\s/.test(importClause(text, offset));
}

/** What stands between `import` or `export` and the `from` at `offset`: "type { A as B }". Empty for other imports. */
export function importClause(text: string, offset: number): string {
  if (!text.startsWith("from", offset)) return "";
  const before = text.slice(Math.max(0, offset - LONGEST_CLAUSE), offset);
  const keyword = [...before.matchAll(/(?<=^|[;>])[ \t]{0,80}(?:import|export)\b/gm)].at(-1);
  return keyword ? blankComments(before.slice(keyword.index + keyword[0].length), SYNTAX.c).trim() : "";
}
