// The `rules` of stackprint.json or of a policy file.
import { findNodeAtLocation, parseTree } from "jsonc-parser";
import { UsageError } from "../../base/errors.js";
import { offerNearest } from "../../base/nearest.js";
import { lineCounter } from "../../formats/lines.js";
import { at, isTable } from "../../formats/values.js";
import type { JsonFile } from "../../tree/named-file.js";
import { parseQuery, type Query, QueryError } from "../query/parse.js";
import type { Vocabulary } from "../query/vocabulary.js";

export interface Rule {
  verb: "forbid" | "require";
  query: Query;
  /** "forbid npm:moment". */
  name: string;
  reason?: string;
  line?: number;
}

const KEYS = ["forbid", "require", "reason"];

export function noRulesError(where: string): UsageError {
  const example = '{"rules": [{"forbid": "eol"}]}';
  return new UsageError(`there are no rules to check in ${where}; write them like ${example}`);
}

/** Throws a UsageError that names a bad rule. A rule that is written twice counts once. */
export function rulesIn({ name: file, text, data }: JsonFile, vocabulary: Vocabulary): Rule[] {
  const written = at(data, "rules") ?? [];
  if (!Array.isArray(written)) throw new UsageError(`${file}: "rules" must be a list`);
  if (written.length === 0) throw noRulesError(file);
  const root = parseTree(text, [], { allowTrailingComma: true });
  const nodes = (root && findNodeAtLocation(root, ["rules"])?.children) ?? [];
  const lineAt = lineCounter(text);
  const rules = new Map<string, Rule>();
  for (const [index, entry] of written.entries()) {
    const node = nodes[index];
    const ruleError = (cause: string): Error => new UsageError(`${file}: rule ${index + 1}: ${cause}`);
    const rule = { ...ruleOf(entry, vocabulary, ruleError), line: node && lineAt(node.offset) };
    if (!rules.has(rule.name)) rules.set(rule.name, rule);
  }
  return [...rules.values()];
}

function ruleOf(entry: unknown, vocabulary: Vocabulary, ruleError: (cause: string) => Error): Rule {
  const expected = 'expected either {"forbid": QUERY} or {"require": QUERY}';
  if (!isTable(entry)) throw ruleError(expected);
  const unknownKey = Object.keys(entry).find((key) => !KEYS.includes(key));
  if (unknownKey !== undefined) throw ruleError(`unknown key "${unknownKey}"; ${offerNearest(unknownKey, KEYS)}`);
  const verb = "forbid" in entry ? "forbid" : "require";
  const { [verb]: text, reason } = entry;
  if (typeof text !== "string" || ("forbid" in entry && "require" in entry)) throw ruleError(expected);
  if (reason !== undefined && typeof reason !== "string") throw ruleError('"reason" must be a text');
  try {
    const query = parseQuery(text, vocabulary);
    return { verb, query, name: `${verb} ${query.text}`, reason: reason || undefined };
  } catch (error) {
    throw error instanceof QueryError ? ruleError(error.message) : error;
  }
}
