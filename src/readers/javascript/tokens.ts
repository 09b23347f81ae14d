// Splits JavaScript with JSX into names and punctuation. Comments are left out, and a string is only its opening quote.
import { regionFinder, type Syntax } from "../../formats/syntax.js";

export interface Token {
  /** A name keeps its members and dashes: "Dialog.Root", "data-open". */
  text: string;
  offset: number;
  line: number;
}

// Text between tags is not quoted, so the apostrophe of "don't" opens no string, and "https://" no comment.
const JSX: Syntax = { opener: /((?<!:)\/\/|\/\*)|(?<!\w)["']|`|(?<=[=(,&|!] ?)\//g };

const TOKEN = /[\w$]+(?:[.-][\w$]+){0,8}|\.\.\.|\S|\n/g;

export function tokensOf(text: string): Token[] {
  const regionAt = regionFinder(text, JSX);
  const tokens: Token[] = [];
  let line = 1;
  for (const { 0: found, index: offset } of text.matchAll(TOKEN)) {
    if (found === "\n") line++;
    else if (regionAt(offset) === "code") tokens.push({ text: found, offset, line });
  }
  return tokens;
}

export function isName(text: string | undefined): text is string {
  return text !== undefined && /^[a-z_$]/i.test(text);
}

/** React's own rule: "Button" and "ui.Button" are components, and "button" is HTML. */
export function isComponentName(text: string | undefined): text is string {
  return text !== undefined && /(?:^|\.)[A-Z]/.test(text);
}
