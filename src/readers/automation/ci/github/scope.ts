// What ${{ }} can see at one place of a workflow, for one combination of its matrix.
import { ABSENT, type YamlNode } from "../../../../formats/yaml-node.js";
import { isSecretName } from "../../variables.js";
import { type Context, evaluate, textOf, truthOf, type Value } from "../expression.js";
import type { Combination } from "../matrix.js";
import { placedAtVersion } from "../step.js";

export interface Scope {
  /** The `env` tables around this place, nearest first. */
  env: readonly YamlNode[];
  matrix?: Combination;
  /** Part of the matrix is made during the run, so a name that it lacks here may yet have a value. */
  isMatrixOpen?: boolean;
  /** The `inputs` that this workflow or action declares. */
  inputs: YamlNode;
  /** Where it is used, and the `with` table given there. */
  caller?: { scope: Scope; given: YamlNode };
  os?: "Linux" | "Windows" | "macOS";
}

interface Definition {
  written: YamlNode;
  scope: Scope;
}

/** Typical values of the `github` context. They are made up, so they decide conditions and never go into a script. */
const EVENTS = {
  "pull-request": new Map([
    ["event_name", "pull_request"],
    ["ref", "refs/pull/1/merge"],
    ["ref_name", "1/merge"],
    ["ref_type", "branch"],
  ]),
  push: new Map([
    ["event_name", "push"],
    ["ref_type", "branch"],
  ]),
};

export type Event = keyof typeof EVENTS;

const EXPRESSION = /\$\{\{((?:[^$}]|\$(?!\{\{)|\}(?!\})){1,2000})\}\}/g;
// Variables that each refer to many others could take exponential time to resolve.
const MAX_LOOKUPS = 200;
const MAX_VALUE_LENGTH = 2000;

/** How many more names one value may look up, and the values that it has found. */
interface Lookups {
  left: number;
  found: YamlNode[];
}

function newLookups(): Lookups {
  return { left: MAX_LOOKUPS, found: [] };
}

/** As `fill`, at the place of the version that is filled in. */
export function filledAtVersion(node: YamlNode, scope: Scope): YamlNode {
  const lookups = newLookups();
  return placedAtVersion(node, fill(node.text ?? "", scope, lookups), lookups.found);
}

/** Fills in the expressions that resolve to text, and leaves the others as written. */
export function fill(text: string, scope: Scope, lookups = newLookups()): string {
  if (!text.includes("${{")) return text;
  const context = contextOf(scope, lookups);
  return text.replace(EXPRESSION, (written, expression) => textOf(evaluate(expression, context)) ?? written);
}

/** A value with no expression left in it. A lone expression may stand for a list or a table. */
export function resolved(node: YamlNode, scope: Scope, lookups = newLookups()): YamlNode | undefined {
  if (!node.text?.includes("${{")) return node;
  const earlier = lookups.found.length;
  const lone = loneExpression(node.text);
  const value = lone === undefined ? fill(node.text, scope, lookups) : evaluate(lone, contextOf(scope, lookups));
  if (typeof value === "object" && value !== null) return value;
  const text = textOf(value);
  return text === undefined || text.includes("${{")
    ? undefined
    : placedAtVersion(node, text, lookups.found.slice(earlier));
}

/** Whether a condition holds. Undefined if only a run can tell. */
export function holds({ text }: YamlNode, scope: Scope, event: Event): boolean | undefined {
  if (!text) return true;
  const context = contextOf(scope, newLookups());
  const withEvent: Context = (path) => {
    // A fresh clone has nothing cached, so it needs the steps that a cache would spare.
    if (path[0] === "steps" && path[3] === "cache-hit") return "false";
    return path[0] === "github" ? EVENTS[event].get(path[1] ?? "") : context(path);
  };
  return truthOf(evaluate(loneExpression(text) ?? text, withEvent));
}

/** Whether a job's or step's `if` is false whatever the run, as `false` and `false && …` are. */
export function isSwitchedOff(node: YamlNode): boolean {
  const { text } = node.get("if");
  if (!text || /failure|cancelled|!\s*(?:success|always)/.test(text)) return false;
  return truthOf(evaluate(loneExpression(text) ?? text, () => undefined)) === false;
}

export function withEnv(scope: Scope, env: YamlNode): Scope {
  return env.exists ? { ...scope, env: [env, ...scope.env] } : scope;
}

function loneExpression(text: string): string | undefined {
  const trimmed = text.trim();
  const isLone = trimmed.lastIndexOf("${{") === 0 && trimmed.endsWith("}}");
  return isLone ? trimmed.slice(3, -2) : undefined;
}

function contextOf(scope: Scope, lookups: Lookups): Context {
  return (path): Value => {
    if (path.join(".") === "runner.os") return scope.os;
    const found = lookups.left-- > 0 ? lookUp(path, scope) : undefined;
    if (!found) return found;
    const value = resolved(found.written, found.scope, lookups);
    if (!value || (value.text ?? "").length > MAX_VALUE_LENGTH) return undefined;
    lookups.found.push(value);
    return value;
  };
}

/**
 * Where a name gets its value, and the scope in which to resolve that value. The scope leaves the definition itself
 * out, so that `A: ${{ env.A }}` reads the outer A.
 * Null if the name has no value; undefined if that cannot be told.
 */
function lookUp([context, name = "", ...keys]: readonly string[], scope: Scope): Definition | null | undefined {
  if (context === "matrix") {
    const written = keys.reduce((node, key) => node.get(key), scope.matrix?.get(name) ?? ABSENT);
    if (written.exists) return { written, scope: { ...scope, env: [], matrix: undefined } };
    return scope.isMatrixOpen ? undefined : null;
  }
  if (isSecretName(name)) return undefined;
  if (context === "env") {
    const i = scope.env.findIndex((table) => table.get(name).exists);
    const written = scope.env[i]?.get(name);
    return written && { written, scope: { ...scope, env: scope.env.slice(i + 1) } };
  }
  if (context !== "inputs") return undefined;
  const { caller } = scope;
  if (caller?.given.get(name).exists) return { written: caller.given.get(name), scope: caller.scope };
  const declared = scope.inputs.get(name);
  if (declared.get("default").exists) return { written: declared.get("default"), scope: { env: [], inputs: ABSENT } };
  const isUnknown = !declared.exists || declared.get("required").text === "true";
  return !caller && isUnknown ? undefined : null;
}
