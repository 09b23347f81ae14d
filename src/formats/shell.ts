// Shell text as the simple commands in it, in the order in which they run.
import { type Case, type Command, forEachChild, parse, type SyntaxNode } from "unbash";
import { resolve } from "../base/paths.js";

export interface SimpleCommand {
  /** The program and its arguments, without their quotes. */
  words: string[];
  /** The same words as they are written. */
  written: string[];
  /** The variables that are set for it alone, as in `CI=1 make`. Only a literal value is given. */
  variables: { name: string; value?: string; written: string }[];
  /** Where `cd` has led, from the folder in which the text starts. Undefined after a `cd` that cannot be followed. */
  folder: string | undefined;
  offset: number;
  /** No word holds a variable or a substitution. */
  isLiteral: boolean;
  /** It is a statement of its own: not in a condition, a loop or a substitution, and not fed by a pipe. */
  isPlain: boolean;
  /** It stands in a function, where "$1" is not the argument of the whole text. */
  isInFunction?: boolean;
  /** It stands in a branch of `case "$1"`, and so runs only where the first argument is one of these. */
  onlyFor?: string[];
  /** The words of each command that is given its output, through a pipe or a substitution. */
  feeds: string[][];
  /** The text that it reads from a here-document, or from an `echo` before it in a pipe. */
  input?: string;
  /** The file that it reads through `<`. */
  inputFile?: string;
}

export interface Shell {
  commands: SimpleCommand[];
  /** The commands of each function that it defines. */
  functions: Map<string, SimpleCommand[]>;
  /** The literal values that each variable is given anywhere, by an assignment or a `for`. */
  values: Map<string, string[]>;
  /** The offset of its first syntax error. */
  errorAt?: number;
}

/** What the commands under one node share. `place` is shared, so that a `cd` moves the commands after it too. */
interface Scope {
  commands: SimpleCommand[];
  place: { folder: string | undefined };
  isPlain: boolean;
  isInFunction?: boolean;
  onlyFor?: string[];
  feeds: string[][];
  input?: string;
}

// These limits keep the work on a very long pipeline, list or chain of `cd` linear. No real script comes near them.
const MAX_FED_PROGRAMS = 8;
const MAX_FOLDER_LENGTH = 1000;
const MAX_VALUES = 50;
const MAX_VALUE_LENGTH = 500;

const SEQUENCES = new Set(["Script", "Statement", "CompoundList", "BraceGroup", "Redirected"]);

/** Every variable and substitution has one of these. Without them, words need not be taken apart, which is slow. */
const MAY_EXPAND = /[$`(]/;

export function parseShell(text: string): Shell {
  const shell: Shell = { commands: [], functions: new Map(), values: new Map() };
  const maySubstitute = MAY_EXPAND.test(text);
  let mayReachOtherBranches: boolean | undefined;

  function visitChildren(node: SyntaxNode, scope: Scope): void {
    forEachChild(node, (child) => visit(child, scope));
  }

  function addValue(name: string, value: SyntaxNode): void {
    const known = shell.values.get(name) ?? [];
    if (value.type !== "Word" || value.value === "" || value.value.length > MAX_VALUE_LENGTH) return;
    if (known.length < MAX_VALUES && !hasExpansion(value)) shell.values.set(name, [...known, value.value]);
  }

  /** Not where the text shifts its arguments first, calls itself, or lets a branch run into the next. */
  function isByFirstArgument({ word }: Case, { commands, isPlain, isInFunction }: Scope): boolean {
    if (!isPlain || isInFunction || !/^"?\$(?:1|\{1(?::?-\w*)?\})"?$/.test(word.text)) return false;
    mayReachOtherBranches ??= /;&|(?:^|[;&|()]|\b(?:exec|bash|sh|then|do))[ \t]{0,40}"?\$\{?0\b/m.test(text);
    return !mayReachOtherBranches && !commands.some(({ words }) => words[0] === "shift" || words[1] === "--");
  }

  function visit(node: SyntaxNode, scope: Scope): void {
    if (node.type === "Word" && !MAY_EXPAND.test(node.text)) return;
    if (node.type === "For") for (const word of node.wordlist ?? []) addValue(node.name.value, word);
    if (node.type === "Assignment") addValue(node.name, node.value);
    if (node.type === "Command") {
      if (maySubstitute) {
        const feeds = node.name ? [wordsOf(node)] : [];
        visitChildren(node, { ...scope, isPlain: false, place: { ...scope.place }, feeds, input: undefined });
      }
      addCommand(node, scope);
    } else if (node.type === "Pipeline") {
      const piped = node.commands.map((part) => (part.type === "Command" ? wordsOf(part) : []));
      const readers = node.commands.map((part, i) => (i === 0 ? [] : firstCommandsOf(part)));
      for (const [i, part] of node.commands.entries()) {
        const feeds = [...readers.slice(i + 1, i + MAX_FED_PROGRAMS).flat(), ...scope.feeds].slice(0, MAX_FED_PROGRAMS);
        const [before, ...printed] = piped[i - 1] ?? [];
        const input = before === "echo" || before === "printf" ? printed.join(" ") : undefined;
        visit(part, { ...scope, feeds, input, isPlain: scope.isPlain && i === 0 });
      }
    } else if (node.type === "AndOr") {
      // What follows || runs only after a failure.
      for (const [i, part] of node.commands.entries()) {
        visit(part, { ...scope, isPlain: scope.isPlain && node.operators[i - 1] !== "||" });
      }
    } else if (node.type === "Case" && isByFirstArgument(node, scope)) {
      for (const item of node.items) {
        const names = item.pattern.map(({ value }) => value);
        const onlyFor = names.every((name) => /^[\w:.-]+$/.test(name)) ? names : undefined;
        visitChildren(item, { ...scope, isPlain: false, onlyFor });
      }
    } else if (node.type === "Function") {
      const commands: SimpleCommand[] = [];
      shell.functions.set(node.name.value, commands);
      visit(node.body, { ...scope, commands, place: { folder: "." }, isInFunction: true });
    } else if (node.type === "Subshell") visitChildren(node, { ...scope, place: { ...scope.place } });
    else visitChildren(node, scope.isPlain && !SEQUENCES.has(node.type) ? { ...scope, isPlain: false } : scope);
  }

  try {
    const script = parse(text);
    visit(script, { commands: shell.commands, place: { folder: "." }, isPlain: true, feeds: [] });
    return { ...shell, errorAt: script.errors?.[0]?.pos };
  } catch {
    // It is nested too deep for the stack.
    return { commands: [], functions: new Map(), values: new Map(), errorAt: 0 };
  }
}

function wordsOf({ name, args }: Command): string[] {
  return (name ? [name, ...args] : []).map((word) => (word.type === "Word" ? word.value : word.text));
}

/** The words of a command, or of the first few in a group such as `(cd tools && sh)`. */
function firstCommandsOf(node: SyntaxNode, found: string[][] = []): string[][] {
  if (node.type === "Command") found.push(wordsOf(node));
  else {
    forEachChild(node, (child) => {
      if (found.length < MAX_FED_PROGRAMS) firstCommandsOf(child, found);
    });
  }
  return found;
}

function inputOf({ redirects }: Command): Pick<SimpleCommand, "input" | "inputFile"> | undefined {
  for (const redirect of redirects) {
    if (redirect.type === "HereDoc") return { input: redirect.body.text };
    if (redirect.type === "HereString") return { input: redirect.target?.value };
    if (redirect.operator === "<") return { inputFile: redirect.target?.value };
  }
  return undefined;
}

function addCommand(node: Command, { commands, place, ...around }: Scope): void {
  const { name, args, prefix, pos: offset } = node;
  const variables = prefix.flatMap((part) => {
    if (part.type !== "Assignment") return [];
    const { name, value, text: written } = part;
    return { name, written, value: value.type === "Word" && !hasExpansion(value) ? value.value : undefined };
  });
  const all = name ? [name, ...args] : [];
  const words = wordsOf(node);
  const isLiteral = !all.some((word) => MAY_EXPAND.test(word.text) && hasExpansion(word));
  const [program, target] = words;
  if (program === "cd" || program === "pushd" || program === "popd") {
    const isFollowed = isLiteral && target !== undefined && !/^[-~]/.test(target);
    place.folder =
      isFollowed && place.folder && place.folder.length < MAX_FOLDER_LENGTH ? resolve(place.folder, target) : undefined;
  } else if (name) {
    const written = all.map(({ text }) => text);
    const { folder } = place;
    commands.push({ words, written, variables, folder, offset, isLiteral, ...around, ...inputOf(node) });
  }
}

/** Whether a word holds a variable or a substitution. Braces, as in `a.{js,ts}`, are literal. */
function hasExpansion(node: SyntaxNode): boolean {
  let found = /^(?!Brace).*(?:Expansion|Substitution)$/.test(node.type);
  if (!found) {
    forEachChild(node, (child) => {
      found ||= hasExpansion(child);
    });
  }
  return found;
}

/** A file with neither a first line nor an extension to say so may be any text, such as a Dockerfile or a changelog. */
export function isShellScript(path: string, text: string): boolean {
  if (text.startsWith("#!")) return /^#!.{0,60}\b(?:ba|da|k|z)?sh\b/.test(text);
  return /\.\w*sh$/.test(path) || (/(?:^|\/)[a-z\d_-]+$/.test(path) && parseShell(text).errorAt === undefined);
}

/** What a script runs for its arguments: their branch of a `case`, and the functions that they name. */
export function commandsFor({ commands, functions }: Shell, args: readonly string[]): SimpleCommand[] {
  const [first = "$"] = args;
  const chosen = commands.filter(({ onlyFor }) => !onlyFor || first.includes("$") || onlyFor.includes(first));
  return [...chosen, ...args.flatMap((word) => functions.get(word) ?? [])];
}
