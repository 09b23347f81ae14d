// HCL, as far as manifests need it: blocks, and the attributes whose value is one literal.
import { invalid } from "./invalid.js";
import { lineFinder } from "./lines.js";

/** An object is a block too: `aws = { source = "..." }` has the type "aws". */
export interface HclBlock {
  type: string;
  labels: string[];
  line: number;
  attributes: Map<string, { value: string; line: number }>;
  blocks: HclBlock[];
}

// A line comment, what opens a block comment, a heredoc or a string, a word, or any other mark.
const TOKEN = /#.*|\/\/.*|\/\*|<<-?([\w-]+)[ \t]*\n|"|[\w.-]+|\n|\S/g;
const IN_STRING = /\\.|\$\$\{|%%\{|[$%]?\{|["}\n]/g;
const CLOSERS = new Map([
  ["{", "}"],
  ["[", "]"],
  ["(", ")"],
]);

export function parseHcl(text: string): HclBlock {
  const lineAt = lineFinder(text);
  const top = blockOf([], 1);
  const open: { block: HclBlock; closer?: string }[] = [{ block: top }];
  let words: string[] = [];
  let line = 1;

  function fail(cause: string, at = line): never {
    throw invalid("HCL", text, cause, at);
  }

  function endOfStatement({ attributes }: HclBlock): void {
    const [name = "", sign, value = ""] = words;
    if (words.length === 3 && (sign === "=" || sign === ":")) attributes.set(name, { value, line });
    words = [];
  }

  TOKEN.lastIndex = 0;
  for (let match = TOKEN.exec(text); match; match = TOKEN.exec(text)) {
    const { 0: token, 1: heredoc, index } = match;
    const { block, closer } = open.at(-1) ?? { block: top };
    line = lineAt(index);
    if (token === "/*") TOKEN.lastIndex = endOfComment(text, index) ?? fail("a comment is not closed");
    else if (heredoc) TOKEN.lastIndex = endOfHeredoc(text, TOKEN.lastIndex, heredoc) ?? fail("a heredoc is not closed");
    else if (token === '"') {
      TOKEN.lastIndex = endOfString(text, index + 1) ?? fail("a string is not closed");
      words.push(text.slice(index + 1, TOKEN.lastIndex - 1));
    } else if (CLOSERS.has(token)) {
      const inner = blockOf(words, line);
      if (token === "{") block.blocks.push(inner);
      open.push({ block: inner, closer: CLOSERS.get(token) });
      words = [];
    } else if ("}])".includes(token)) {
      if (token !== closer) fail("a bracket has no partner");
      endOfStatement(block);
      open.pop();
    } else if (token === "\n" || token === ",") endOfStatement(block);
    else if (token === "<" && text.startsWith("<<<<<<< ", index)) fail("a merge conflict");
    else if (!/^(?:#|\/\/)/.test(token)) words.push(token);
  }
  if (open.length > 1) fail("a bracket is not closed", open.at(-1)?.block.line);
  endOfStatement(top);
  return top;
}

/** The blocks at a path of types: `blocksAt(file, "terraform", "required_providers")`. */
export function blocksAt(block: HclBlock, ...types: string[]): HclBlock[] {
  return types.reduce(
    (found, type) => found.flatMap(({ blocks }) => blocks.filter((one) => one.type === type)),
    [block],
  );
}

function blockOf([type = "", ...labels]: string[], line: number): HclBlock {
  return { type, labels, line, attributes: new Map(), blocks: [] };
}

function endOfComment(text: string, start: number): number | undefined {
  const end = text.indexOf("*/", start + 2);
  return end < 0 ? undefined : end + 2;
}

function endOfHeredoc(text: string, from: number, marker: string): number | undefined {
  for (let start = from; start < text.length; ) {
    const newline = text.indexOf("\n", start);
    const end = newline < 0 ? text.length : newline;
    if (text.slice(start, end).trim() === marker) return end;
    start = end + 1;
  }
  return undefined;
}

/** A string may hold expressions, and they strings again: "${join("-", var.names)}". */
function endOfString(text: string, from: number): number | undefined {
  const open = ['"'];
  IN_STRING.lastIndex = from;
  for (let match = IN_STRING.exec(text); match; match = IN_STRING.exec(text)) {
    const [mark] = match;
    if (open.at(-1) === '"') {
      if (mark === "\n") return undefined;
      if (mark === '"') open.pop();
      else if (mark === "${" || mark === "%{") open.push("{");
    } else if (mark === "}") open.pop();
    else if (mark === '"' || mark.endsWith("{")) open.push(mark === '"' ? mark : "{");
    if (open.length === 0) return IN_STRING.lastIndex;
  }
  return undefined;
}
