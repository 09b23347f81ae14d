// Shell text as the simple commands in it, in the order in which they run.
import { type Command, forEachChild, parse, type SyntaxNode } from "unbash";
import { resolve } from "../base/paths.js";

export interface SimpleCommand {
  /** The program and its arguments, without their quotes. */
  words: string[];
  /** The same words as they are written. */
  written: string[];
  /** The variables that are set for it alone, as in `CI=1 make`. Only a literal value is given. */
  variables: { name: string; value?: string }[];
  /** Where `cd` has led, from the folder in which the text starts. Undefined after a `cd` that cannot be followed. */
  folder: string | undefined;
  offset: number;
  /** No word holds a variable or a substitution. */
  isLiteral: boolean;
  /** It is a statement of its own: not in a condition, a loop or a substitution, and not fed by a pipe. */
  isPlain: boolean;
  /** The programs that are given its output, through a pipe or a substitution. */
  feeds: string[];
}

export interface Shell {
  commands: SimpleCommand[];
  /** The commands of each function that it defines. */
  functions: Map<string, SimpleCommand[]>;
  /** The offset of its first syntax error. */
  errorAt?: number;
}

/** What the commands under one node share. `place` is shared, so that a `cd` moves the commands after it too. */
interface Scope {
  commands: SimpleCommand[];
  place: { folder: string | undefined };
  isPlain: boolean;
  feeds: string[];
}

// These limits keep the work on a very long pipeline or chain of `cd` linear. No real script comes near them.
const MAX_FED_PROGRAMS = 8;
const MAX_FOLDER_LENGTH = 1000;

const SEQUENCES = new Set(["Script", "Statement", "CompoundList", "BraceGroup", "Redirected"]);

/** Every variable and substitution has one of these. Without them, words need not be taken apart, which is slow. */
const MAY_EXPAND = /[$`(]/;

export function parseShell(text: string): Shell {
  const shell: Shell = { commands: [], functions: new Map() };
  const maySubstitute = MAY_EXPAND.test(text);

  function visitChildren(node: SyntaxNode, scope: Scope): void {
    forEachChild(node, (child) => visit(child, scope));
  }

  function visit(node: SyntaxNode, scope: Scope): void {
    if (node.type === "Word" && !MAY_EXPAND.test(node.text)) return;
    if (node.type === "Command") {
      const feeds = node.name ? [node.name.value] : [];
      if (maySubstitute) visitChildren(node, { ...scope, isPlain: false, place: { ...scope.place }, feeds });
      addCommand(node, scope);
    } else if (node.type === "Pipeline") {
      const names = node.commands.map((part) => (part.type === "Command" && part.name?.value) || "");
      for (const [i, part] of node.commands.entries()) {
        const feeds = [...names.slice(i + 1, i + MAX_FED_PROGRAMS), ...scope.feeds].slice(0, MAX_FED_PROGRAMS);
        visit(part, { ...scope, feeds, isPlain: scope.isPlain && i === 0 });
      }
    } else if (node.type === "AndOr") {
      // What follows || runs only after a failure.
      for (const [i, part] of node.commands.entries()) {
        visit(part, { ...scope, isPlain: scope.isPlain && node.operators[i - 1] !== "||" });
      }
    } else if (node.type === "Function") {
      const commands: SimpleCommand[] = [];
      shell.functions.set(node.name.value, commands);
      visit(node.body, { ...scope, commands, place: { folder: "." } });
    } else if (node.type === "Subshell") visitChildren(node, { ...scope, place: { ...scope.place } });
    else visitChildren(node, scope.isPlain && !SEQUENCES.has(node.type) ? { ...scope, isPlain: false } : scope);
  }

  try {
    const script = parse(text);
    visit(script, { commands: shell.commands, place: { folder: "." }, isPlain: true, feeds: [] });
    return { ...shell, errorAt: script.errors?.[0]?.pos };
  } catch {
    // It is nested too deep for the stack.
    return { commands: [], functions: new Map(), errorAt: 0 };
  }
}

function addCommand({ name, args, prefix, pos }: Command, { commands, place, isPlain, feeds }: Scope): void {
  const variables = prefix.flatMap((part) => {
    if (part.type !== "Assignment") return [];
    const { name, value } = part;
    return { name, value: value.type === "Word" && !hasExpansion(value) ? value.value : undefined };
  });
  const all = name ? [name, ...args] : [];
  const words = all.map((word) => (word.type === "Word" ? word.value : word.text));
  const isLiteral = !all.some((word) => MAY_EXPAND.test(word.text) && hasExpansion(word));
  const [program, target] = words;
  if (program === "cd" || program === "pushd" || program === "popd") {
    const isFollowed = isLiteral && target !== undefined && !/^[-~]/.test(target);
    place.folder =
      isFollowed && place.folder && place.folder.length < MAX_FOLDER_LENGTH ? resolve(place.folder, target) : undefined;
  } else if (name) {
    const written = all.map(({ text }) => text);
    commands.push({ words, written, variables, folder: place.folder, offset: pos, isLiteral, isPlain, feeds });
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
