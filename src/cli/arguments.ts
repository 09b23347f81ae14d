// Reads a command's arguments with Node's own parser: loading another would cost a tenth of a scan.
import { parseArgs } from "node:util";
import { messageOf, UsageError } from "../base/errors.js";
import type { Command } from "./table.js";

/** The arguments for the command's `run`: each operand, and then an object of options. */
export function readArguments(name: string, command: Command, args: string[]): unknown[] {
  const { values, positionals } = parse(name, command, args);
  for (const [key, { choices, conflicts }] of Object.entries(command.options)) {
    if (values[key] === undefined) continue;
    if (choices && !choices.includes(String(values[key]))) {
      throw new UsageError(`--${key} takes one of ${choices.join(", ")}, not "${values[key]}"`);
    }
    if (conflicts && values[conflicts] !== undefined)
      throw new UsageError(`--${key} cannot be used with --${conflicts}`);
  }

  const operands = command.operands.map((operand) => {
    if (operand.includes("...")) return positionals.splice(0);
    if (positionals.length === 0 && !operand.startsWith("[")) throw wrongCall(name, `${name} needs ${operand}`);
    return positionals.shift() ?? (operand === "[PATH]" ? "." : undefined);
  });
  if (positionals.length > 0) throw wrongCall(name, `unexpected argument "${positionals[0]}"`);
  return [...operands, Object.fromEntries(Object.entries(values).map(([key, value]) => [camelCase(key), value]))];
}

function parse(name: string, command: Command, args: string[]): ReturnType<typeof parseArgs> {
  const options = Object.entries(command.options).map(([key, { value, multiple = false, default: fallback }]) => [
    key,
    { type: value ? "string" : "boolean", multiple, ...(fallback && { default: fallback }) },
  ]);
  try {
    return parseArgs({ args, options: Object.fromEntries(options), allowPositionals: true });
  } catch (error) {
    // Only the first sentence of Node's message is kept. The rest is advice on quoting.
    throw wrongCall(name, messageOf(error).replace(/\.\s.*/s, ""));
  }
}

function wrongCall(name: string, cause: string): UsageError {
  return new UsageError(`${cause}; see \`stackprint ${name} --help\``);
}

function camelCase(key: string): string {
  return key.replace(/-(\w)/g, (_, letter: string) => letter.toUpperCase());
}
