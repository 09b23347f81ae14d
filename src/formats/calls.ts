// The calls and variables of a build file in a language like Python: Starlark or Meson. Nothing is run, so the only
// values are strings: literals, variables that hold them, and what `+` and `%` make of those.
import type { FileError } from "../base/errors.js";
import { invalid } from "./invalid.js";
import { lineFinder } from "./lines.js";

export interface Text {
  value: string;
  line(): number;
}

export interface Argument {
  /** Undefined for one that is given by position. */
  key?: string;
  /** Its strings, those in lists too. */
  texts: Text[];
  /** Its other words: "True", or a variable that holds a list. */
  words: string[];
}

export interface Call {
  /** With what it is called on: "maven.install". */
  name: string;
  args: Argument[];
  line(): number;
}

export interface Calls {
  calls: Call[];
  variables: Map<string, Argument>;
  /** The strings that stand in no call, such as those that a loop goes through. */
  outside: Text[];
  fault?: FileError;
}

/** A call that is open, or the top level. */
interface Level {
  call?: Call;
  argument: Argument;
  brackets: number;
}

/** A comment, a string, a word with the sign that makes it a call or a key, or punctuation. */
const TOKEN =
  /#.*|("""|''')([\s\S]*?)(?:\1|$)|"((?:[^"\\\n]|\\.){0,2000})"?|'((?:[^'\\\n]|\\.){0,2000})'?|([\w.]+)(?:[ \t]{0,20}(\(|=(?!=)|:))?|[()[\]{},+%\n]/g;
const MAX_LENGTH = 1000;

export function parseCalls(text: string): Calls {
  const lineAt = lineFinder(text);
  const calls: Call[] = [];
  const variables = new Map<string, Argument>();
  const outside: Text[] = [];
  const outer: Level[] = [];
  let level: Level = { argument: { texts: [], words: [] }, brackets: 0 };
  // The string that the last token gave, and the operator that follows it.
  let left: { text: Text; operator?: string } | undefined;

  function startArgument(key?: string): void {
    level.argument = { key, texts: [], words: [] };
    level.call?.args.push(level.argument);
    if (key && !level.call) variables.set(key, level.argument);
  }

  function addText(value: string, index: number): void {
    const text = left?.operator ? left.text : { value, line: () => lineAt(index) };
    if (left?.operator === "+") text.value = (text.value + value).slice(0, MAX_LENGTH);
    else if (left?.operator === "%") text.value = text.value.replace("%s", () => value).slice(0, MAX_LENGTH);
    else {
      level.argument.texts.push(text);
      if (!level.call) outside.push(text);
    }
    left = { text };
  }

  function addWord(word: string, index: number): void {
    const texts = variables.get(word)?.texts;
    if (texts?.length === 1) addText(texts[0]?.value ?? "", index);
    // An unknown operand leaves "%s" in the string, so that `"v" + unknown` is not taken for the complete string "v".
    else if (left?.operator) addText("%s", index);
    else {
      level.argument.words.push(word);
      left = undefined;
    }
  }

  function addSign(sign: string): void {
    if ("([{".includes(sign)) level.brackets++;
    else if (")]}".includes(sign) && level.brackets > 0) level.brackets--;
    else if (sign === ")") level = outer.pop() ?? level;
    else if (level.brackets === 0 && sign === (level.call ? "," : "\n")) startArgument();
    left = left && "+%".includes(sign) ? { text: left.text, operator: sign } : undefined;
  }

  for (const { 0: token, 2: long, 3: double, 4: single, 5: word, 6: sign, index } of text.matchAll(TOKEN)) {
    const literal = long ?? double ?? single;
    // In `settings["name"]`, the string is a key and not the value.
    const isSubscript = literal !== undefined && /^[\w)\]]\[$/.test(text.slice(index - 2, index));
    if (isSubscript) addWord(token, index);
    else if (literal !== undefined) addText(literal, index);
    else if (word && sign === "(") {
      const call = { name: word, args: [], line: () => lineAt(index) };
      calls.push(call);
      outer.push(level);
      level = { ...level, call, brackets: 0 };
      left = undefined;
      startArgument();
    } else if (word && sign && level.brackets === 0) startArgument(word);
    else if (word) addWord(word, index);
    else if (token[0] !== "#") addSign(token);
  }
  const fault = level.call && invalid("build file", text, "a call is never closed", level.call.line());
  return { calls, variables, outside, fault };
}

/** The argument named `key`. Without a key, the first argument. */
export function argumentOf({ args }: Call, key?: string): Argument | undefined {
  return key === undefined ? args[0] : args.find((argument) => argument.key === key);
}

export function textOf(call: Call, key?: string): string | undefined {
  return argumentOf(call, key)?.texts[0]?.value;
}
