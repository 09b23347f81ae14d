// The built-in catalogue as lines of JSON, so that a scan parses only the few tables and signatures that it needs.
// The build stores this module's result in its place. built-in.ts reads the lines.

import type { Signature } from "./signature.js";
import { SIGNATURES } from "./signatures/index.js";
import { indexSignatures } from "./tables.js";
import { wordsOf } from "./words.js";

/** The first line names the tables. A line for each table follows, and then one for each signature. */
export const PACKED: string = pack(SIGNATURES);

/** JSON has no regular expressions, and a reviver is slow. So each is stored beside its signature, with its place. */
export type PackedPattern = [parents: string[], key: string, source: string, flags: string];

function pack(signatures: readonly Signature[]): string {
  const tables = indexSignatures(signatures);
  const lines = [
    [...tables.keys()],
    ...[...tables.values()].map((table) => [...table]),
    ...signatures.map(withWords).map((signature) => [signature, patternsIn(signature, [])]),
  ];
  return lines.map((line) => asAscii(JSON.stringify(line))).join("\n");
}

/** The CLI reads the file as Latin-1, which is several times faster than UTF-8. */
function asAscii(json: string): string {
  return json.replace(/[\x80-\uffff]/g, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

function withWords(signature: Signature): Signature {
  return { ...signature, settings: signature.settings?.map((rule) => ({ ...rule, words: wordsOf(rule.pattern) })) };
}

function patternsIn(value: unknown, keys: string[]): PackedPattern[] {
  if (value instanceof RegExp) return [[keys.slice(0, -1), keys.at(-1) ?? "", value.source, value.flags]];
  if (typeof value !== "object" || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]) => patternsIn(inner, [...keys, key]));
}
