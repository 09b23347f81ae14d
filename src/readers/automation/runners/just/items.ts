// Splits a justfile into its items: assignments, settings, aliases, imports and recipes.

export interface Item {
  /** Names, strings with their quotes, and signs. */
  tokens: string[];
  /** The tokens of each [attribute] line above it. */
  attributes: string[][];
  /** A recipe's indented lines. */
  body: string[];
  line: number;
}

const STRING =
  /'''[\s\S]*?(?:'''|$)|"""[\s\S]*?(?:"""|$)|```[\s\S]*?(?:```|$)|'[^']*'?|`[^`]*`?|"(?:[^"\\]|\\[\s\S]){0,5000}"?/;
const TOKEN = new RegExp(`${STRING.source}|#.*|\\\\\\n|\\n|[\\w-]+|::|:=|==|!=|=~|&&|\\|\\||\\S`, "g");
const INDENTED_LINE = /([ \t].*)?\n/y;

export function tokensOf(text: string): string[] {
  return text.match(TOKEN) ?? [];
}

export function itemsOf(source: string): Item[] {
  const text = `${source}\n`;
  const items: Item[] = [];
  let line = 1;
  let item: Item = { tokens: [], attributes: [], body: [], line };
  let depth = 0;
  TOKEN.lastIndex = 0;
  for (let token = TOKEN.exec(text)?.[0]; token !== undefined; token = TOKEN.exec(text)?.[0]) {
    if (item.tokens.length === 0) item.line = line;
    if (token.includes("\n")) line += token.split("\n").length - 1;
    if ("([{".includes(token)) depth++;
    else if (")]}".includes(token) && depth > 0) depth--;
    if (!/^(?:#|\\?\n)/.test(token)) item.tokens.push(token);
    if (token !== "\n" || depth > 0 || item.tokens.length === 0) continue;
    if (item.tokens[0] === "[") {
      item.attributes.push(item.tokens);
      item.tokens = [];
      continue;
    }
    INDENTED_LINE.lastIndex = TOKEN.lastIndex;
    for (let match = INDENTED_LINE.exec(text); match; match = INDENTED_LINE.exec(text)) {
      if (match[1]) item.body.push(match[1].trim());
      TOKEN.lastIndex = INDENTED_LINE.lastIndex;
      line++;
    }
    items.push(item);
    item = { tokens: [], attributes: [], body: [], line };
  }
  return items;
}

/** The text of a string token. Undefined for any other token. */
export function stringOf(token = ""): string | undefined {
  const [quote] = /^(?:'''|"""|['"])/.exec(token) ?? [];
  if (quote === undefined) return undefined;
  const text = token.slice(quote.length, -quote.length);
  if (quote.startsWith("'")) return text;
  return text.replace(/\\([\s\S])/g, (_, char) => ({ n: "\n", t: "\t", "\n": "" })[char as string] ?? char);
}
