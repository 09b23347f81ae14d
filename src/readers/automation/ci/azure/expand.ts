// What Azure does before a run: it fills in ${{ }}, and follows `if`, `each` and `insert`.
import type { YamlNode } from "../../../../formats/yaml-node.js";
import { textOf, truthOf } from "../expression.js";
import type { Reading } from "../reading.js";
import { placedAtVersion } from "../step.js";
import { type Scope, valueOfExpression } from "./expressions.js";

const EXPRESSION = /\$\{\{((?:[^$}]|\$(?!\{\{)|\}(?!\})){1,2000})\}\}/g;
const DIRECTIVE = /^\$\{\{\s*(if|elseif|else|each|insert)\b(.*)\}\}$/s;
const MAX_LENGTH = 100_000;

/** Whether a branch of the current `if` has been taken. Undefined if only a run can tell. */
interface Branches {
  isTaken: boolean | undefined;
}

export function expand(node: YamlNode, scope: Scope, reading: Reading): YamlNode {
  if (!node.exists || !reading.permits(node)) return node.with(undefined);
  if (node.text !== undefined) return filled(node, scope);
  const branches: Branches = { isTaken: false };
  if (Array.isArray(node.value)) {
    const items = node.value.flatMap((item) => {
      const entries = [...item.fields];
      const isOnlyDirectives = entries.length > 0 && entries.every(([key]) => DIRECTIVE.test(key));
      if (!isOnlyDirectives) return [expand(item, scope, reading)];
      return entries.flatMap(([key, body]) => follow(key, body, scope, branches, reading));
    });
    // A list in a list, such as a parameter of steps, takes its place there.
    return node.with(items.flatMap((item) => (reading.permits(item, 0, item.items.length) ? item.items : [])));
  }
  const fields = [...node.fields].flatMap(([key, value]): [string, YamlNode][] => {
    if (DIRECTIVE.test(key)) return follow(key, value, scope, branches, reading).flatMap((table) => [...table.fields]);
    return [[filled(value.with(key), scope).text ?? key, expand(value, scope, reading)]];
  });
  return node.with(new Map(fields));
}

/** What a directive inserts: its body once, many times or never. Conditions are those of a pull request. */
function follow(key: string, body: YamlNode, scope: Scope, branches: Branches, reading: Reading): YamlNode[] {
  const [, word, rest = ""] = DIRECTIVE.exec(key) ?? [];
  if (word === "insert") return [expand(body, scope, reading)];
  if (word === "each") return loopScopes(rest.trim(), scope).map((inner) => expand(body, inner, reading));
  if (word === "if") branches.isTaken = false;
  const truth = word === "else" || truthOf(valueOfExpression(rest, { ...scope, run: "pull-request" }));
  if (branches.isTaken || truth === false) return [];
  const isSure = truth === true && branches.isTaken === false;
  branches.isTaken = truth;
  const expanded = expand(body, scope, reading);
  return [isSure ? expanded : asConditional(expanded)];
}

/** Steps and jobs that may be inserted get a condition that nothing can resolve. Settings that may be are left out. */
function asConditional(body: YamlNode): YamlNode {
  if (!Array.isArray(body.value)) return body.with(undefined);
  const withCondition = (item: YamlNode): YamlNode =>
    item.fields.size > 0 ? item.with(new Map([["condition", item.with("unknown")], ...item.fields])) : item;
  return body.with(body.value.map(withCondition));
}

/** `each x in LIST` names each item, and `each x in TABLE` each pair, as `x.key` and `x.value`. */
function loopScopes(header: string, scope: Scope): Scope[] {
  const [, name = "", expression = ""] = /^(\w+)\s+in\s(.*)/s.exec(header) ?? [];
  const all = valueOfExpression(expression, scope);
  if (typeof all !== "object" || all === null) return [];
  const pairs = [...all.fields].map(([key, value]) =>
    value.with(new Map(Object.entries({ key: value.with(key), value }))),
  );
  return (all.value instanceof Map ? pairs : all.items).map((item) => ({
    ...scope,
    names: new Map(scope.names).set(name.toLowerCase(), item),
  }));
}

/** A lone expression may stand for a list or a table. A variable that is not known yet becomes its macro, $(name). */
function filled(node: YamlNode, scope: Scope): YamlNode {
  const written = node.text ?? "";
  if (!written.includes("${{")) return node;
  const values: YamlNode[] = [];
  let length = written.length;
  const text = written.replace(EXPRESSION, (whole, expression: string) => {
    const value = valueOfExpression(expression, scope);
    if (typeof value === "object" && value !== null) values.push(value);
    const variable = /^variables(?:\.([\w.]+)|\['([\w.]+)'\])$/.exec(expression.trim());
    const filling = textOf(value) ?? (variable ? `$(${variable[1] ?? variable[2]})` : whole);
    length += filling.length;
    return length > MAX_LENGTH ? whole : filling;
  });
  const isLone = written.trim().replace(EXPRESSION, "") === "" && values.length === 1;
  if (isLone && values[0]?.text === undefined) return values[0] as YamlNode;
  // A script keeps its own line.
  return /\s/.test(text) ? node.with(text) : placedAtVersion(node, text, values);
}
