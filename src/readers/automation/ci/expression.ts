// The expressions of GitHub Actions, and those of other systems that have the same syntax.
import type { YamlNode } from "../../../formats/yaml-node.js";

/** Null is a value that is known to be missing; undefined is one that only a run can tell. */
export type Value = string | boolean | null | YamlNode | undefined;

/** Gives the value of a name such as ["matrix", "os"]. */
export type Context = (path: readonly string[]) => Value;

/** A system's own functions, by their names in lower case. They are given unknown values too. */
export type Functions = ReadonlyMap<string, (...values: Value[]) => Value>;

const TOKEN = /'(?:[^']|'')*'|"[^"]*"|[$\w][\w.*-]*|[=!<>]=|&&|\|\||\S/g;
const MAX_LENGTH = 2000;
const MAX_NESTING = 10;

const TEXT_FUNCTIONS = new Map<string, (...texts: string[]) => Value>([
  ["always", () => true],
  ["success", () => true],
  ["failure", () => false],
  ["cancelled", () => false],
  ["contains", (text = "", part = "") => text.toLowerCase().includes(part.toLowerCase())],
  ["startswith", (text = "", part = "") => text.toLowerCase().startsWith(part.toLowerCase())],
  ["endswith", (text = "", part = "") => text.toLowerCase().endsWith(part.toLowerCase())],
  ["format", (text = "", ...parts) => text.replace(/\{(\d)\}/g, (_, i) => parts[i] ?? "").slice(0, MAX_LENGTH)],
]);

/** Undefined if the expression depends on what is unknown, or uses syntax that is not read here. */
export function evaluate(expression: string, context: Context, functions?: Functions): Value {
  const tokens = expression.length > MAX_LENGTH ? [] : (expression.match(TOKEN) ?? []);
  let next = 0;
  let nesting = 0;
  let isUnderstood = true;
  const take = (token: string): boolean => tokens[next] === token && ++next > 0;

  function either(): Value {
    let left = both();
    while (take("||")) left = shortCircuit(true, left, both());
    return left;
  }

  function both(): Value {
    let left = comparison();
    while (take("&&")) left = shortCircuit(false, left, comparison());
    return left;
  }

  function comparison(): Value {
    const left = operand();
    if (!/^(?:[=!]=|[<>]=?)$/.test(tokens[next] ?? "")) return left;
    const operator = tokens[next++];
    const [a, b] = [textOf(left), textOf(operand())];
    if (a === undefined || b === undefined || (operator !== "==" && operator !== "!=")) return undefined;
    return (a.toLowerCase() === b.toLowerCase()) === (operator === "==");
  }

  function operand(): Value {
    isUnderstood &&= ++nesting <= MAX_NESTING;
    const value = isUnderstood ? term() : undefined;
    nesting--;
    return value;
  }

  function term(): Value {
    const token = tokens[next++] ?? "";
    if (token === "!") return not(truthOf(operand()));
    if (token === "(") return inParentheses()[0];
    if (/^['"]./s.test(token)) return token.slice(1, -1).replaceAll("''", "'");
    if (/^\d/.test(token)) return token;
    if (token === "true" || token === "false") return token === "true";
    if (token === "null") return null;
    if (take("(")) return call(token, inParentheses(), functions);
    isUnderstood &&= /^[$\w]/.test(token);
    const path = token.split(".");
    while (take("[")) {
      path.push(textOf(either()) ?? "*");
      isUnderstood &&= take("]");
    }
    return path.includes("*") ? undefined : context(path);
  }

  function inParentheses(): Value[] {
    const values: Value[] = [];
    if (take(")")) return values;
    do values.push(either());
    while (take(","));
    isUnderstood &&= take(")");
    return values;
  }

  const value = either();
  return isUnderstood && next === tokens.length ? value : undefined;
}

/**
 * `||` gives its first true operand, and `&&` its first false one. If the left one is unknown, only `unknown || true`
 * and `unknown && false` have a known result.
 */
function shortCircuit(stopsAt: boolean, left: Value, right: Value): Value {
  const truth = truthOf(left);
  if (truth !== undefined) return truth === stopsAt ? left : right;
  return right === stopsAt ? stopsAt : undefined;
}

function call(name: string, values: Value[], functions?: Functions): Value {
  const own = functions?.get(name.toLowerCase());
  if (own) return own(...values);
  const texts = values.map(textOf);
  return texts.every((text) => text !== undefined) ? TEXT_FUNCTIONS.get(name.toLowerCase())?.(...texts) : undefined;
}

function not(truth: boolean | undefined): boolean | undefined {
  return truth === undefined ? undefined : !truth;
}

export function textOf(value: Value): string | undefined {
  if (value === null) return "";
  return typeof value === "object" ? value.text : value?.toString();
}

/** YAML's scalars are all read as text, so "false" is false. */
export function truthOf(value: Value): boolean | undefined {
  if (value === undefined) return undefined;
  // A list or a table has no text, and is true.
  const text = textOf(value)?.toLowerCase();
  return text !== "" && text !== "false" && text !== "0";
}
