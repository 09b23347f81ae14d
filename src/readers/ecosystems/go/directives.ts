// go.mod and go.work share one syntax: a verb and its words on a line, or a verb and a block of such lines.

import { append } from "../../../base/collections.js";
import { invalid } from "../../../formats/invalid.js";
import { oncePerScan } from "../../../tree/files.js";
import { manifestText, reportFault } from "../text.js";

interface Directive {
  words: string[];
  line: number;
  isIndirect: boolean;
}

/** The directives of one file, by verb. */
export type Directives = ReadonlyMap<string, readonly Directive[]>;

// A word's length is limited because `modulesOfTools` takes quadratic time in it. No real module path comes near the
// limit.
const TOKEN = /\/\/.*|"[^"]*"?|`[^`]*`?|=>|[()]|(?:[^\s"`()=/]|\/(?!\/)){1,4096}/g;

/** A line that cannot be understood is a diagnostic, and the others still count. */
export const readDirectives = oncePerScan(async (files, path): Promise<Directives> => {
  const text = await manifestText(files, path);
  const directives = new Map<string, Directive[]>();
  let fault: { cause: string; line: number } | undefined;
  let block: { verb: string; line: number } | undefined;
  for (const [index, content] of text.split("\n").entries()) {
    const line = index + 1;
    const tokens: string[] = content.match(TOKEN) ?? [];
    const comment = tokens.at(-1)?.startsWith("//") ? tokens.pop() : undefined;
    const [first, second] = tokens;
    if (first === undefined) continue;
    if (first === ")") block = undefined;
    else if (second === "(") block = tokens.includes(")") ? undefined : { verb: first, line };
    else if (!block && (second === undefined || !/^[a-z]+$/.test(first))) fault ??= { cause: "not a directive", line };
    else {
      const words = tokens.slice(block ? 0 : 1).map((token) => token.replace(/^["`]|["`]$/g, ""));
      append(directives, block?.verb ?? first, {
        words,
        line,
        isIndirect: /^\/\/\s*indirect\s*(?:;|$)/.test(comment ?? ""),
      });
    }
  }
  if (block) fault ??= { cause: "a block is not closed", line: block.line };
  if (fault) reportFault(files, path, invalid("Go module file", text, fault.cause, fault.line));
  return directives;
});

/** The first word of each directive with this verb. */
export function valuesOf(directives: Directives | undefined, verb: string): string[] {
  return directives?.get(verb)?.flatMap(({ words }) => words[0] ?? []) ?? [];
}

export interface Replacement {
  /** A module's path, or a folder if there is no version. */
  target: string;
  version?: string;
  file: string;
  line: number;
}

/** By what is replaced: "module" or "module version". */
export function replacementsIn(directives: Directives, file: string): Map<string, Replacement> {
  const replacements = new Map<string, Replacement>();
  for (const { words, line } of directives.get("replace") ?? []) {
    const arrow = words.indexOf("=>");
    const [target, version] = words.slice(arrow + 1);
    if (arrow > 0 && target) replacements.set(words.slice(0, arrow).join(" "), { target, version, file, line });
  }
  return replacements;
}
