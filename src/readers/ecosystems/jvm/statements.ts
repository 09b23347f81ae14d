// Build scripts are programs in Groovy, Kotlin or Scala. They are never run, only cut into statements.

import { invalid } from "../../../formats/invalid.js";
import { lineFinder } from "../../../formats/lines.js";
import { blankComments, SYNTAX } from "../../../formats/syntax.js";
import { type Files, oncePerScan } from "../../../tree/files.js";
import { manifestText, programText, reportFault } from "../text.js";

export interface Statement {
  text: string;
  /** The statement that opens the block around it: `dependencies`, `object Versions`. */
  parent?: Statement;
  file: string;
  line(): number;
}

const TOKEN =
  /""".*?(?:"""|$)|'''.*?(?:'''|$)|"(?:[^"\\\n]|\\.){0,2000}"?|'(?:[^'\\\n]|\\.){0,2000}'?|\\.|[{};]|\n\s*/gs;

/** A block's statements follow the one that opens it. */
export const statementsOf = oncePerScan(async (files: Files, file: string): Promise<Statement[]> => {
  const code = await codeOf(files, file);
  const lineAt = lineFinder(code);
  const statements: Statement[] = [];
  let parent: Statement | undefined;
  let start = 0;
  for (const { 0: token, index } of `${code};`.matchAll(TOKEN)) {
    const next = index + token.length;
    const isEnd = token[0] === "\n" ? !continues(code, start, index, next) : "{};".includes(token);
    if (!isEnd) continue;
    const text = code.slice(start, index).trim();
    const offset = start;
    const statement = { text, parent, file, line: () => lineAt(code.indexOf(text, offset)) };
    if (text !== "" || token === "{") statements.push(statement);
    if (token === "{") parent = statement;
    if (token === "}") parent = parent?.parent;
    start = next;
  }
  if (parent) reportFault(files, file, invalid("script", code, "a block is never closed", parent.line()));
  return statements;
});

/** A script's text with its comments blanked. */
export async function codeOf(files: Files, file: string): Promise<string> {
  // sbt lists its dependencies in round brackets. A block that is never closed is reported with its line.
  const text = await (file.endsWith(".sbt") ? programText(files, file, SYNTAX.c) : manifestText(files, file));
  return blankComments(text, SYNTAX.c);
}

/** Whether a statement goes on past a line break: in a list of arguments, after "=", or before a chained call. */
function continues(code: string, start: number, lineEnd: number, nextLine: number): boolean {
  let last = lineEnd - 1;
  while (last >= start && (code[last] === " " || code[last] === "\t")) last--;
  return last >= start && (/[,([=]/.test(code.charAt(last)) || /[.)\]]/.test(code.charAt(nextLine)));
}
