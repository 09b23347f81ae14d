// Tells code from comments and strings. That is all of a language's grammar that finding an import needs.

export interface Syntax {
  /** Matches what opens a comment (in its first group) or a string. */
  opener: RegExp;
  /** Whether a plain string may run over several lines. */
  multiline?: true;
}

export const SYNTAX = {
  /** C and languages like it: Java, Kotlin, Groovy, Scala, C#, Swift, Dart. */
  c: { opener: /(\/\/|\/\*)|"""|'''|["']/g },
  // The last alternative opens a regular expression. It is skipped like a string, as it may hold a lone quote.
  javascript: { opener: /(\/\/|\/\*|<!--)|["'`]|(?<=[=(,:&|!] ?)\//g },
  // A slashy string may hold a lone quote, as JavaScript's regular expressions do.
  groovy: { opener: /(\/\/|\/\*|^#!)|"""|'''|["']|(?<=[~(] ?)\//g },
  go: { opener: /(\/\/|\/\*)|["'`]/g },
  // A single quote is more often a lifetime than a character.
  rust: { opener: /(\/\/|\/\*)|(?<!'\\?)"/g, multiline: true },
  php: { opener: /(\/\/|\/\*|#(?!\[))|["']/g },
  /** Python, Elixir, TOML and CMake. */
  python: { opener: /(#)|"""|'''|["']/g },
  ruby: { opener: /(#|^=begin)|["']/gm },
  r: { opener: /(#)|["']/g, multiline: true },
  /** YAML, INI, .env and shell files, whose quotes need not pair up. */
  settings: { opener: /(?<!\S)(#)/g },
  markup: { opener: /(<!--)/g },
} as const satisfies Record<string, Syntax>;

export type Region = "code" | "comment" | "string";

interface Span {
  start: number;
  end: number;
  region: Region;
}

const COMMENT_ENDS: Record<string, string> = { "/*": "*/", "<!--": "-->", "=begin": "\n=end" };

/**
 * Says whether an offset is in code, a comment or a string, and reads no further than that. Offsets must ascend.
 * The character that opens a string is still code.
 */
export function regionFinder(text: string, syntax: Syntax): (offset: number) => Region {
  let span: Span | undefined = { start: 0, end: 0, region: "code" };
  return (offset) => {
    while (span && span.end <= offset) span = nextSpan(text, syntax, span.end);
    if (!span || offset < span.start) return "code";
    return offset === span.start && span.region === "string" ? "code" : span.region;
  };
}

/** The whole text, cut into code, comments and strings. */
export function* regionsOf(text: string, syntax: Syntax): Generator<Span> {
  let start = 0;
  for (let span = nextSpan(text, syntax, 0); span; span = nextSpan(text, syntax, start)) {
    yield { start, end: span.start, region: "code" };
    yield span;
    start = span.end;
  }
  yield { start, end: text.length, region: "code" };
}

/** The text with spaces for its comments, so that offsets and lines stay as they were. */
export function blankComments(text: string, syntax: Syntax): string {
  let blanked = "";
  let copied = 0;
  for (let span = nextSpan(text, syntax, 0); span; span = nextSpan(text, syntax, span.end)) {
    if (span.region !== "comment") continue;
    const comment = text.slice(span.start, span.end);
    blanked += text.slice(copied, span.start) + comment.replace(/[^\n]+/g, (line) => " ".repeat(line.length));
    copied = span.end;
  }
  return blanked + text.slice(copied);
}

/** Where a pattern first matches outside a comment. */
export function searchCode(text: string, syntax: Syntax, pattern: RegExp): number | undefined {
  if (!pattern.test(text)) return undefined;
  const regionAt = regionFinder(text, syntax);
  for (const match of text.matchAll(new RegExp(pattern, `${pattern.flags}g`))) {
    const offset = match.index + match[0].length - match[0].trimStart().length;
    if (regionAt(offset) !== "comment") return offset;
  }
  return undefined;
}

function nextSpan(text: string, { opener, multiline }: Syntax, from: number): Span | undefined {
  opener.lastIndex = from;
  const match = opener.exec(text);
  if (!match) return undefined;
  const { 0: open, 1: comment } = match;
  const inside = match.index + open.length;
  if (comment) return { start: match.index, end: endOfComment(text, inside, open), region: "comment" };
  const end =
    open === "`" ? endOfTemplate(text, inside) : endOfString(text, inside, open, multiline ?? open.length === 3);
  return { start: match.index, end, region: "string" };
}

function endOfComment(text: string, from: number, open: string): number {
  const close = COMMENT_ENDS[open];
  const end = text.indexOf(close ?? "\n", from);
  return end < 0 ? text.length : end + (close?.length ?? 0);
}

/** Finds each character that may end a string or a template. On long ones, a search beats a loop. */
const STOP = /[\\\n"'`/{}]/g;

function nextStop(text: string, from: number): number {
  STOP.lastIndex = from;
  return STOP.test(text) ? STOP.lastIndex - 1 : text.length;
}

function endOfString(text: string, from: number, quote: string, isMultiline: boolean): number {
  for (let i = nextStop(text, from); i < text.length; i = nextStop(text, i + 1)) {
    const char = text[i];
    if (char === "\\") i++;
    else if (char === "\n" && !isMultiline) return i;
    else if (char === quote[0] && text.startsWith(quote, i)) {
      // Kotlin's raw strings may end in a quote of their own: the last three close.
      if (quote.length === 1 || text[i + quote.length] !== char) return i + quote.length;
    }
  }
  return text.length;
}

/** Templates nest, and code generators keep whole programs, with their imports, in the inner ones. */
function endOfTemplate(text: string, from: number): number {
  const open = ["`"];
  for (let i = nextStop(text, from); i < text.length; i = nextStop(text, i + 1)) {
    const char = text[i];
    const inTemplate = open[open.length - 1] === "`";
    if (char === "\\") i++;
    else if (char === (inTemplate ? "`" : "}")) open.pop();
    else if (inTemplate ? char === "{" && text[i - 1] === "$" : char === "`" || char === "{") open.push(char as string);
    if (open.length === 0) return i + 1;
  }
  return text.length;
}
