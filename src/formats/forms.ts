// Words, strings and nested brackets, each with its line. That is all of the grammar that is needed to read the literal
// parts of Clojure, dune, opam, Erlang, Zig and Lua manifests.
import { invalid, mergeConflict } from "./invalid.js";

/** Each pattern is sticky, and they are tried in this order. Any other character but a bracket is skipped. */
export interface Grammar {
  /** For messages. */
  name: string;
  comment: RegExp;
  /** The last group that matches is the content. It must also match an unclosed string, or parsing is quadratic. */
  string: RegExp;
  word: RegExp;
}

export interface Form {
  kind: "word" | "string" | "list";
  /** The word, the string's content with its escapes as written, or the list's opening bracket. */
  text: string;
  items: Form[];
  line: number;
}

export const DOUBLE_QUOTED = /"([^"\\]*(?:\\.[^"\\]*)*)"?/sy;

const CLOSING: Readonly<Record<string, string>> = { "(": ")", "[": "]", "{": "}" };
const MAX_NESTING = 200;

/** The forms at the top level. Throws a FileError where brackets do not pair up. */
export function parseForms(text: string, grammar: Grammar): Form[] {
  const conflict = mergeConflict(text);
  if (conflict) throw conflict;
  const top: Form[] = [];
  const open: Form[] = [];
  for (const form of tokens(text, grammar)) {
    const parent = open.at(-1);
    if (form.kind === "list" && !CLOSING[form.text]) {
      if (CLOSING[parent?.text ?? ""] !== form.text) throw invalid(grammar.name, text, "unmatched bracket", form.line);
      open.pop();
      continue;
    }
    (parent?.items ?? top).push(form);
    if (form.kind === "list") open.push(form);
    if (open.length > MAX_NESTING) throw invalid(grammar.name, text, `nested deeper than ${MAX_NESTING}`, form.line);
  }
  const unclosed = open.at(-1);
  if (unclosed) throw invalid(grammar.name, text, "a bracket is never closed", unclosed.line);
  return top;
}

/** Each bracket, opening or closing, is an empty list. */
function* tokens(text: string, grammar: Grammar): Generator<Form> {
  let offset = 0;
  let line = 1;
  const take = (pattern: RegExp): RegExpExecArray | null => {
    pattern.lastIndex = offset;
    return pattern.exec(text);
  };
  while (offset < text.length) {
    const ignored = take(/\s+/y) ?? take(grammar.comment);
    const string = ignored ? null : take(grammar.string);
    const word = ignored || string ? null : take(grammar.word);
    const written = (ignored ?? string ?? word)?.[0] ?? text.charAt(offset);
    if (string) yield { kind: "string", text: string.findLast((group) => group !== undefined) ?? "", items: [], line };
    else if (word) yield { kind: "word", text: written, items: [], line };
    else if (!ignored && "()[]{}".includes(written)) yield { kind: "list", text: written, items: [], line };
    offset += written.length;
    line += written.split("\n").length - 1;
  }
}

export function stringOf(form: Form | undefined): string | undefined {
  return form?.kind === "string" ? form.text : undefined;
}

/** The text of a word or a string. */
export function atomOf(form: Form | undefined): string | undefined {
  return form?.kind === "list" ? undefined : form?.text;
}

/** The form that follows a word: the value of `:deps` in `{:deps {}}`. */
export function formAfter(forms: readonly Form[] | undefined, word: string): Form | undefined {
  const index = forms?.findIndex(({ kind, text }) => kind === "word" && text === word) ?? -1;
  return index < 0 ? undefined : forms?.[index + 1];
}

/** The lists that start with a word: `(name x)` in dune, `{deps, []}` in Erlang. */
export function listsNamed(forms: readonly Form[] | undefined, word: string): Form[] {
  return forms?.filter(({ items }) => atomOf(items[0]) === word) ?? [];
}

/** The value in the first list that starts with a word: `x` in `(name x)`. */
export function valueNamed(forms: readonly Form[] | undefined, word: string): Form | undefined {
  return listsNamed(forms, word)[0]?.items[1];
}

/** The words and strings at any depth, in order. */
export function atomsIn(form: Form | undefined): Form[] {
  if (!form) return [];
  return form.kind === "list" ? form.items.flatMap(atomsIn) : [form];
}
