// The `rules` of stackprint.json or of a policy file.
import { findNodeAtLocation, parseTree } from "jsonc-parser";
import { UsageError } from "../../base/errors.js";
import { offerNearest } from "../../base/nearest.js";
import { folderOf } from "../../base/paths.js";
import { compileGlobs } from "../../formats/glob.js";
import { lineFinder } from "../../formats/lines.js";
import { at, isTable, type Table } from "../../formats/values.js";
import type { JsonFile } from "../../tree/named-file.js";
import { checkedDay } from "../query/dates.js";
import type { Query } from "../query/parse.js";

export interface Rule {
  verb: "forbid" | "require";
  query: Query;
  /** "forbid npm:moment". */
  name: string;
  reason?: string;
  /** A warning never fails a check. */
  level: "error" | "warning";
  exceptions: Exception[];
  line?: number;
}

export interface Exception {
  /** Whether its glob fits a file, or a folder above that file. */
  covers(file: string): boolean;
  /** The last day on which it holds, as YYYY-MM-DD. */
  until?: string;
  reason?: string;
}

const RULE_KEYS = ["forbid", "require", "reason", "level", "except"];
const EXCEPTION_KEYS = ["path", "until", "reason"];

export function noRulesError(where: string): UsageError {
  const example = '{"rules": [{"forbid": "eol"}]}';
  return new UsageError(`there are no rules to check in ${where}; write them like ${example}`);
}

/** Throws a UsageError that names a bad rule. A rule that is written twice counts once. */
export async function rulesIn({ name: file, text, data }: JsonFile, parse: (query: string) => Query): Promise<Rule[]> {
  const written = at(data, "rules") ?? [];
  if (!Array.isArray(written)) throw new UsageError(`${file}: "rules" must be a list`);
  if (written.length === 0) throw noRulesError(file);
  const root = parseTree(text, [], { allowTrailingComma: true });
  const nodes = (root && findNodeAtLocation(root, ["rules"])?.children) ?? [];
  const lineAt = lineFinder(text);
  const rules = new Map<string, Rule>();
  for (const [index, entry] of written.entries()) {
    const node = nodes[index];
    try {
      const rule = { ...(await ruleOf(entry, parse)), line: node && lineAt(node.offset) };
      // Two rules on one query both count where they differ: a warning for all, and an error with exceptions.
      const key = JSON.stringify([rule.name, rule.level, at(entry, "except")]);
      if (!rules.has(key)) rules.set(key, rule);
    } catch (error) {
      throw error instanceof UsageError ? new UsageError(`${file}: rule ${index + 1}: ${error.message}`) : error;
    }
  }
  return [...rules.values()];
}

async function ruleOf(entry: unknown, parse: (query: string) => Query): Promise<Rule> {
  const expected = 'expected either {"forbid": QUERY} or {"require": QUERY}';
  if (!isTable(entry)) throw new UsageError(expected);
  refuseUnknownKeys(entry, RULE_KEYS);
  const verb = "forbid" in entry ? "forbid" : "require";
  const { [verb]: text, level = "error", except = [] } = entry;
  if (typeof text !== "string" || ("forbid" in entry && "require" in entry)) throw new UsageError(expected);
  if (level !== "error" && level !== "warning") throw new UsageError('"level" must be "error" or "warning"');
  if (!Array.isArray(except)) throw new UsageError('"except" must be a list of {"path", "until", "reason"}');
  const query = parse(text);
  const exceptions = await Promise.all(except.map(exceptionOf));
  return { verb, query, name: `${verb} ${query.text}`, reason: reasonOf(entry), level, exceptions };
}

async function exceptionOf(entry: unknown): Promise<Exception> {
  const expected = 'an exception is like {"path": "legacy/**", "until": "2030-01-31"}';
  if (!isTable(entry)) throw new UsageError(expected);
  refuseUnknownKeys(entry, EXCEPTION_KEYS);
  const { path, until } = entry;
  if (typeof path !== "string" || path === "") throw new UsageError(expected);
  // "!a" would fit every folder above a/package.json, and so excuse all.
  if (path.startsWith("!")) throw new UsageError(`an exception names what it excuses, so it cannot start with "!"`);
  const fits = await compileGlobs([path.replace(/^\//, "")]);
  const covers = (file: string): boolean => fits(file) || (file.includes("/") && covers(folderOf(file)));
  const day = typeof until === "string" ? until : JSON.stringify(until);
  return { covers, until: until === undefined ? undefined : checkedDay(day, '"until"'), reason: reasonOf(entry) };
}

function reasonOf({ reason }: Table): string | undefined {
  if (reason !== undefined && typeof reason !== "string") throw new UsageError('"reason" must be a text');
  return reason || undefined;
}

function refuseUnknownKeys(entry: Table, keys: string[]): void {
  const unknown = Object.keys(entry).find((key) => !keys.includes(key));
  if (unknown !== undefined) throw new UsageError(`unknown key "${unknown}"; ${offerNearest(unknown, keys)}`);
}
