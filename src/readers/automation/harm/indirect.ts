// What a shell text runs without writing it as a command: through a variable, a here-document, or a wrapping function.
// Each is given as plain shell text, which is searched for harm and says nothing of the job.
import { unique } from "../../../base/collections.js";
import { nameOf } from "../../../base/paths.js";
import { shellWord } from "../../../base/quoting.js";
import type { Shell, SimpleCommand } from "../../../formats/shell.js";
import { commandsInCode, DATABASE_CLIENT } from "./code.js";

const SHELL = /^(?:(?:ba|z|da|k)?sh|source|\.)$/;
const INTERPRETER = /^(?:node|bun|python[\d.]*|ruby|php)$/;
const VARIABLE = /\$(?:\{(\w+|[@*])\}|(\w+|[@*]))/g;

/** Spellings of a task runner's call, each with a plainer one that does the same. */
const SPELLINGS: readonly [RegExp, string][] = [
  [/^make (.* )?-C(?=\S)/, "make $1-C "],
  [/^just ([\w./-]+)\/([\w-]*)/, "cd $1 && just $2"],
  [/^just (?:-f|--justfile) ([\w./-]+)\/\.?justfile/i, "cd $1 && just"],
  [/^just ([\w-]+) ([\w-]+)/, "just $1::$2"],
  [/^pnpm (?:recursive|multi|m) /, "pnpm -r "],
  [/^(pnpm (?:\S+ ){1,6}?)exec (?:-- )?p?npm /, "$1"],
  [/^npm exec ((?:\S+ ){1,6}?)-- npm /, "npm $1"],
  [/(?<=^mise .{0,500}) ::: /g, "; mise run "],
];

/** `args` are those that the text is called with. */
export function indirectCommands(command: SimpleCommand, shell: Shell, args: readonly string[]): string[] {
  const { words, written, input } = command;
  const [first = "", second = ""] = words;
  const program = nameOf(first);
  const found = command.isLiteral ? [] : withValues(command, shell, command.isInFunction ? [] : args);
  if (shell.functions.get(first)?.some(runsItsArguments))
    found.push(words.length === 2 ? second : written.slice(1).join(" "));
  if (first.startsWith("./") && namesIn(shell).downloaded.has(program) && program.endsWith("sh"))
    found.push(`curl ${shellWord(first)} | sh`);
  if (SHELL.test(program)) found.push(...startedByShell(command, shell));
  if (input && words.some((word) => DATABASE_CLIENT.test(word)))
    found.push(`${written.join(" ")} ${shellWord(input.trim())}`);
  if (INTERPRETER.test(program))
    found.push(...commandsInCode(input ?? words.find((_, i) => /^(?:-[ecr]|--eval)$/.test(words[i - 1] ?? "")) ?? ""));
  if (/^(?:make|just|mise|p?npm)$/.test(first)) {
    const text = written.join(" ");
    found.push(...SPELLINGS.map(([form, plain]) => text.replace(form, plain)).filter((other) => other !== text));
  }
  return found;
}

/** The command once for each value that the text gives to its variables. */
function withValues({ written }: SimpleCommand, { values }: Shell, args: readonly string[]): string[] {
  if (/^(?:echo|printf|test|\[|export|local)$/.test(written[0] ?? "")) return [];
  const valuesOf = (name: string): readonly string[] => {
    if (name === "@" || name === "*") return args.length > 0 ? [args.map(shellWord).join(" ")] : [];
    return values.get(name) ?? (/^[1-9]$/.test(name) ? args.slice(Number(name) - 1, Number(name)) : []);
  };
  const text = written.join(" ").replace(/"(\$[@*]|\$\{[@*]\})"/g, "$1");
  const count = Math.max(0, ...Array.from(text.matchAll(VARIABLE), ([, a, b]) => valuesOf(a ?? b ?? "").length));
  return Array.from({ length: count }, (_, i) =>
    text.replace(VARIABLE, (whole, a, b) => valuesOf(a ?? b)[i] ?? valuesOf(a ?? b).at(-1) ?? whole),
  );
}

/** As `run() { echo "+ $*"; "$@"; }` does. */
function runsItsArguments({ words }: SimpleCommand): boolean {
  return /^(?:(?:eval|exec|time|command) )?\$\{?[@*1]\}?$/.test(words.slice(0, 2).join(" "));
}

function startedByShell({ words, written, input, inputFile }: SimpleCommand, shell: Shell): string[] {
  const [program = ""] = words;
  const flag = words.findIndex((word) => /^-[a-z]*c$/.test(word));
  if (flag > 0) return words.slice(flag + 1, flag + 2);
  const file = words.slice(1).find((word) => !word.startsWith("-")) ?? inputFile;
  if (file === undefined) return input === undefined ? [] : [input];
  const { downloaded, called } = namesIn(shell);
  if (downloaded.has(nameOf(file))) return [`curl ${shellWord(file)} | sh`];
  // A file is taken to call the functions that its arguments name. Any command here may be one of a sourced file's.
  if ((program === "source" || program === ".") && /\.(?:ba)?sh$/.test(file))
    return [`${written.slice(0, 2).join(" ")} ${called}`];
  return inputFile === file || /^[\w-]+$/.test(file) ? [`sh ${shellWord(`./${file}`)}`] : [];
}

/** A command with this many words is over the limit on following, and so is refused. */
const MAX_NAMES = 1000;
const namesByShell = new WeakMap<Shell, { downloaded: Set<string>; called: string }>();

/** The files that a text downloads, and the commands that it calls. */
function namesIn(shell: Shell): { downloaded: Set<string>; called: string } {
  const known = namesByShell.get(shell);
  if (known) return known;
  const all = [shell.commands, ...shell.functions.values()].flat().map(({ words }) => words);
  const downloads = all.filter(([program]) => program === "curl" || program === "wget");
  const called = unique(all.map(([program = ""]) => program)).filter((name) => /^(?!test$)[\w:-]+$/.test(name));
  const names = { downloaded: new Set(downloads.flat().map(nameOf)), called: called.slice(0, MAX_NAMES).join(" ") };
  namesByShell.set(shell, names);
  return names;
}
