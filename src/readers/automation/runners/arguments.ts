// The arguments of a call in Python or Ruby, as the words of a command.
import { shellWord } from "../../../base/quoting.js";

const PIECE = /"(?:[^"\\\n]|\\.){0,2000}"|'(?:[^'\\\n]|\\.){0,2000}'|[\s\S]/y;
/** No real call is longer. The limit keeps calls that are never closed from being read over and over. */
const MAX_LENGTH = 2000;

/** Each argument as written, from `start` to the closing bracket, or to a line that does not end in a comma. */
export function argumentsAt(text: string, start: number): string[] {
  const found = [""];
  const isBracketed = "([".includes(text.charAt(start - 1));
  let depth = 0;
  PIECE.lastIndex = start;
  for (
    let piece = PIECE.exec(text)?.[0];
    piece && PIECE.lastIndex < start + MAX_LENGTH;
    piece = PIECE.exec(text)?.[0]
  ) {
    if ("([{".includes(piece)) depth++;
    else if (")]}".includes(piece) && --depth < 0) break;
    if (piece === "\n" && depth === 0 && !isBracketed && found.at(-1)?.trim()) break;
    if (piece === "," && depth === 0) found.push("");
    else found[found.length - 1] += piece;
  }
  return found.map((argument) => argument.trim()).filter(Boolean);
}

/** The text of the string that an argument starts with. What it interpolates becomes `$NAME`. */
export function stringOf(argument: string): string | undefined {
  const [, prefix = "", double, single] =
    /^([rf]{0,2})(?:"((?:[^"\\]|\\.)*)"|'((?:[^'\\]|\\.)*)')/.exec(argument) ?? [];
  const interpolation = prefix.includes("f") ? /\{([^{}]*)\}/g : /#\{([^{}]*)\}/g;
  return (double ?? single)
    ?.replace(interpolation, (_, code) => `\${${variableOf(code)}}`)
    .replace(/\\(["'\\])/g, "$1");
}

/** An argument as one word of a shell command. Any expression other than a string becomes `$NAME`. */
export function wordOf(argument: string): string {
  const text = stringOf(argument);
  if (text === undefined) return `$${variableOf(argument)}`;
  return text.includes("${") ? `"${text.replace(/["`\\]/g, "\\$&")}"` : shellWord(text);
}

function variableOf(code: string): string {
  return code.match(/[a-z_]\w*/gi)?.at(-1) ?? "VALUE";
}
