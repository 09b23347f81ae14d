// The little of Groovy that a declarative Jenkinsfile uses: calls with literal arguments, and blocks of further calls.
import { invalid } from "../../../../formats/invalid.js";
import { lineFinder } from "../../../../formats/lines.js";
import { regionsOf, SYNTAX } from "../../../../formats/syntax.js";

/** `sh script: 'make'`, `stage('Test') { … }` or `NAME = 'value'`. */
export interface Statement {
  name: string;
  line: number;
  args: Argument[];
  block: Statement[];
}

export interface Argument {
  /** Undefined for one that is given by position. The items of a list are arguments of their own, with its key. */
  key?: string;
  /** Its strings, words and signs. A literal has just one. */
  tokens: Token[];
}

export interface Token {
  /** Double quotes make a template, in which Groovy fills in `$name` and `${…}`. */
  kind: "string" | "template" | "code";
  /** For a string, what is between its quotes, with its escapes as written. */
  text: string;
  line: number;
}

const MAX_NESTING = 100;
const CODE = /[\w.$@]+|[=!]=|\S|\n/g;

export function parseGroovy(text: string): Statement[] {
  const top: Statement = { name: "", line: 1, args: [], block: [] };
  const outer: { owner: Statement; brackets: number }[] = [];
  let owner = top;
  let current: Statement | undefined;
  let brackets = 0;
  let previous = "";
  for (const token of tokensOf(text)) {
    const sign = token.kind === "code" ? token.text : "";
    const argument = current?.args.at(-1);
    if (sign === "{") {
      if (outer.length >= MAX_NESTING) throw invalid("Jenkinsfile", text, "nested too deep", token.line);
      outer.push({ owner, brackets });
      // The brace may stand on the line after its call.
      [owner, current, brackets] = [current ?? owner.block.at(-1) ?? owner, undefined, 0];
    } else if (sign === "}") {
      const closed = outer.pop();
      if (!closed) throw invalid("Jenkinsfile", text, "a brace closes nothing", token.line);
      [current, owner, brackets] = [closed.brackets > 0 ? owner : undefined, closed.owner, closed.brackets];
    } else if (sign === "\n" || sign === ";") {
      if (brackets === 0 && !/^[,+\\=]$/.test(previous)) current = undefined;
    } else if (!current) {
      current = { name: sign, line: token.line, args: [{ tokens: [] }], block: [] };
      owner.block.push(current);
    } else if (sign === "(" || sign === "[") brackets++;
    else if (sign === ")" || sign === "]") brackets = Math.max(0, brackets - 1);
    else if (sign === ",") current.args.push({ key: brackets > 1 ? argument?.key : undefined, tokens: [] });
    else if (sign === ":" && argument?.tokens.length === 1) argument.key = argument.tokens.pop()?.text;
    else if (sign !== "\\" && (sign !== "=" || argument?.tokens.length)) argument?.tokens.push(token);
    if (sign !== "\n") previous = sign;
  }
  if (outer.length > 0) throw invalid("Jenkinsfile", text, "a brace is never closed", owner.line);
  return top.block;
}

function* tokensOf(text: string): Generator<Token> {
  const lineAt = lineFinder(text);
  for (const { start, end, region } of regionsOf(text, SYNTAX.groovy)) {
    const written = text.slice(start, end);
    if (region === "code") {
      for (const { 0: code, index } of written.matchAll(CODE))
        yield { kind: "code", text: code, line: lineAt(start + index) };
    } else if (region === "string") {
      const quotes = /^(?:'''|""")/.test(written) ? 3 : 1;
      yield {
        kind: written[0] === '"' ? "template" : "string",
        text: written.slice(quotes, -quotes),
        line: lineAt(start),
      };
    }
  }
}

export function childOf(statement: Statement | undefined, name: string): Statement | undefined {
  return statement?.block.find((one) => one.name === name);
}

/** The argument with that key, or else the first that has none. */
export function argumentOf(statement: Statement | undefined, key?: string): Argument | undefined {
  const args = statement?.args ?? [];
  return args.find((one) => one.key === key) ?? args.find((one) => one.key === undefined);
}
