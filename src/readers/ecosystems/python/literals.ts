// The strings that a Python program binds to names, found without running it.
import { append } from "../../../base/collections.js";

interface Token {
  text: string;
  offset: number;
  /** What a bracket encloses. */
  inside?: Token[];
}

/** A string, with the key of the dictionary entry that holds it. */
type Literal = Token & { key?: string };

interface Value {
  tokens: Token[];
  /** Where it is one entry of a dictionary: `extras["test"] = [...]`. */
  key?: string;
}

/** For each variable, keyword or dictionary key, every value that it is given. */
type Bindings = Map<string, Value[]>;

const TOKEN = /#.*|("""|''')[\s\S]*?(?:\1|$)|"(?:[^"\\\n]+|\\.)*"?|'(?:[^'\\\n]+|\\.)*'?|\w+|[=!<>]=|\S|\n/g;

// A string beside one of these belongs to a condition, as "win32" does in `["uvloop"] if sys.platform != "win32" else
// []`.
const COMPARISON = /^(?:[=!<>]=|in)$/;

/** The tokens of the top level, and those inside each pair of brackets. */
export function levelsOf(text: string): Token[][] {
  const levels: Token[][] = [[]];
  const open = [...levels];
  for (const { 0: word, index: offset } of text.matchAll(TOKEN)) {
    if (word[0] === "#" || (word === "\n" && open.length > 1)) continue;
    const inside = "([{".includes(word) ? [] : undefined;
    if (!")]}".includes(word)) open.at(-1)?.push({ text: word, offset, inside });
    else if (open.length > 1) open.pop();
    if (inside) for (const list of [levels, open]) list.push(inside);
  }
  return levels;
}

export function bindingsOf(levels: Token[][]): Bindings {
  const bindings: Bindings = new Map();
  for (const tokens of levels) {
    let value: Token[] | undefined;
    for (const [i, token] of tokens.entries()) {
      const index = token.text === "[" && tokens[i + 1]?.text === "=" ? token.inside?.[0] : undefined;
      if (index || isKey(tokens, i)) {
        value = [];
        const name = index ? tokens[i - 1]?.text : unquote(token);
        append(bindings, name ?? "", { tokens: value, key: index && unquote(index) });
      } else if (token.text === "," || token.text === "\n") value = undefined;
      else if (token.text !== "=" && token.text !== ":") value?.push(token);
    }
  }
  return bindings;
}

/** The strings that a name stands for, through lists, dictionaries and other names, but not through calls. */
export function literalsOf(name: string, bindings: Bindings): Literal[] {
  const literals: Literal[] = [];
  const queue: Value[] = [{ tokens: [{ text: name, offset: 0 }] }];
  // Each name and bracket is followed once. A bracket can be reached twice: from the one around it, and through a name.
  const followed = new Set<string | Token>();
  for (let { tokens, key } of queue) {
    for (const [i, token] of tokens.entries()) {
      const before = tokens[i - 1]?.text ?? "";
      if (isKey(tokens, i)) key = unquote(token);
      else if (COMPARISON.test(before) || COMPARISON.test(tokens[i + 1]?.text ?? "")) continue;
      else if (isString(token)) literals.push({ ...token, text: unquote(token), key });
      else if (token.inside) {
        const isCallOrIndex = /^[\w([]/.test(before) && !/^(?:dict|list|else)$/.test(before);
        if (isCallOrIndex || followed.has(token)) continue;
        followed.add(token);
        queue.push({ tokens: token.inside, key });
      } else if (!followed.has(token.text) && !tokens[i + 1]?.inside) {
        followed.add(token.text);
        for (const value of bindings.get(token.text) ?? []) queue.push({ ...value, key: value.key ?? key });
      }
    }
  }
  return literals;
}

/** `name =`, `name +=` or `"name":` */
function isKey(tokens: Token[], i: number): boolean {
  const [token, next, after] = [tokens[i], tokens[i + 1]?.text, tokens[i + 2]?.text];
  if (token && isString(token)) return next === ":";
  return /^\w/.test(token?.text ?? "") && (next === "=" || (next === "+" && after === "="));
}

export function isString({ text }: Token): boolean {
  return text[0] === '"' || text[0] === "'";
}

export function unquote(token: Token): string {
  return isString(token) ? token.text.replace(/^("""|'''|["'])(.*)\1$/s, "$2") : token.text;
}
