// A CMake file as a list of calls.

import { invalid } from "../../../formats/invalid.js";
import { lineFinder } from "../../../formats/lines.js";
import { type Files, oncePerScan } from "../../../tree/files.js";
import { manifestText, reportFault } from "../text.js";

export interface Call {
  /** In lower case, since CMake ignores letter case. */
  command: string;
  /** Without their quotes. */
  args: string[];
  file: string;
  line(): number;
}

/** A bracket comment or argument, a line comment, a quoted argument, a parenthesis, or a word. */
const TOKEN =
  /#?\[(={0,20})\[.*?(?:\]\1\]|$)|#[^\n]*|".*?(?:(?<!\\)(?:\\\\){0,8}"|$)|[()]|(?:\\.|[^\s()#"\\]){1,1000}/gs;

export const callsOf = oncePerScan(async (files: Files, file: string): Promise<Call[]> => {
  const text = await manifestText(files, file);
  const lineAt = lineFinder(text);
  const calls: Call[] = [];
  let command = "";
  let depth = 0;
  for (const { 0: token, index } of text.matchAll(TOKEN)) {
    if (token === "(") {
      if (depth++ === 0) calls.push({ command, args: [], file, line: () => lineAt(index) });
    } else if (token === ")") depth = Math.max(0, depth - 1);
    else if (token[0] === "#") continue;
    else if (depth === 0) command = token.toLowerCase();
    else calls.at(-1)?.args.push(token[0] === '"' ? token.slice(1, -1) : token);
  }
  if (depth > 0) reportFault(files, file, invalid("CMake", text, "a call is never closed", calls.at(-1)?.line()));
  return calls;
});

/** The argument that follows a keyword. */
export function argumentAfter({ args }: Call, keyword: string): string | undefined {
  return args.includes(keyword) ? args[args.indexOf(keyword) + 1] : undefined;
}
