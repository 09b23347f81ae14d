import { escapeRegExp, lineOf } from "../../formats/lines.js";

const LONGEST_KEY = 200;

/** The line of a key in a TOML table, where it is written `key = value` under `[table]`. */
export function keyLine(text: string, table: string, key: string): number | undefined {
  // `new RegExp` throws on a very long pattern.
  if (key.length > LONGEST_KEY) return undefined;
  return lineOf(text, `[${table}]`, new RegExp(`^[ \\t]*"?${escapeRegExp(key)}"? *=`, "m"));
}
