// Commands come from a repository that nobody has vetted, and an agent will run them.
import type { SimpleCommand } from "../../formats/shell.js";
import { isFlag, programName } from "./calls.js";
import { wordsOfName } from "./names.js";

const DOWNLOADERS = ["curl", "wget"];
const INTERPRETERS = [
  "sh",
  "bash",
  "zsh",
  "dash",
  "eval",
  "source",
  ".",
  "env",
  "sudo",
  "python",
  "python3",
  "node",
  "ruby",
  "perl",
  "php",
];
const SHIPPING_WORDS = ["deploy", "publish", "upload"];
const DROPPING_WORDS = [
  "reset",
  "drop",
  "fresh",
  "refresh",
  "wipe",
  "truncate",
  "nuke",
  "destroy",
  "recreate",
  "flush",
];

/** It needs root, or runs what it downloads. */
export function isUnsafe({ words, feeds }: SimpleCommand): boolean {
  const program = programName(words[0] ?? "");
  if (program !== "echo" && words.some((word) => word === "sudo" || word === "doas")) return true;
  return DOWNLOADERS.includes(program) && feeds.some((fed) => INTERPRETERS.includes(programName(fed)));
}

/** For a program or script that is not known, its name and first arguments are all there is to go by. */
export function soundsLikeShipping(words: readonly string[]): boolean {
  return mentions(words, SHIPPING_WORDS);
}

export function soundsLikeDropping(words: readonly string[]): boolean {
  return mentions(words, DROPPING_WORDS);
}

function mentions(words: readonly string[], wanted: readonly string[]): boolean {
  const operands = words.filter((word) => !isFlag(word)).slice(0, 4);
  return operands.flatMap((word) => wordsOfName(programName(word))).some((part) => wanted.includes(part));
}

const NOT_FOR_QUOTING = [
  // An expression that only the CI system can fill in.
  /\$\{\{|\$\[\[|<<.{0,200}>>/,
  // A credential, or a variable's value.
  /:\/\/[^/]{0,200}@|^-.{0,40}(?:token|secret|passw|api-?key|credential)/i,
  /^[A-Z][A-Z\d_]*=/,
  // A path on the CI machine. Two slashes start a Bazel label.
  /^(?:-[^=]{1,40}=)?(?:~|\/(?!\/|dev\/null$))/,
  // biome-ignore lint/suspicious/noControlCharactersInRegex: they could hide part of a command on a terminal.
  /[\0-\x1f\x7f]/,
];

/** Whether a CI step's own words may be printed for someone to run. */
export function isQuotable({ words, isLiteral }: SimpleCommand): boolean {
  if (words[0] === "env" && /^\w+=/.test(words[1] ?? "")) return false;
  return isLiteral && !words.some((word) => NOT_FOR_QUOTING.some((pattern) => pattern.test(word)));
}
