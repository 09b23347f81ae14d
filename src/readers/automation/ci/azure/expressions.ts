// Azure's expressions are all calls, as in `and(succeeded(), eq(variables['Build.Reason'], 'PullRequest'))`.
import { ABSENT, type YamlNode } from "../../../../formats/yaml-node.js";
import { evaluate, type Functions, textOf, truthOf, type Value } from "../expression.js";
import type { CiJob } from "../model.js";

/** Values by their names in lower case, since Azure ignores letter case. */
export type Values = ReadonlyMap<string, YamlNode>;

export interface Scope {
  /** `parameters`, and the names that `each` gives. */
  names: Values;
  variables: Values;
  /** The run whose predefined variables are seen. Without one, they are unknown. */
  run?: Run;
}

export type Run = Exclude<CiJob["trigger"], "other">;

/** Typical values of predefined variables. They are made up, so they decide conditions and never go into a script. */
const PREDEFINED: Record<Run, ReadonlyMap<string, string>> = {
  "pull-request": new Map([
    ["build.reason", "PullRequest"],
    ["build.sourcebranch", "refs/pull/1/merge"],
    ["build.sourcebranchname", "merge"],
  ]),
  push: new Map([["build.reason", "IndividualCI"]]),
};

const FUNCTIONS: Functions = new Map<string, (...values: Value[]) => Value>([
  ["and", (...values) => firstDecisive(values, false)],
  ["or", (...values) => firstDecisive(values, true)],
  ["not", (value) => negated(truthOf(value))],
  ["eq", (a, b) => isAmong(a, [b])],
  ["ne", (a, b) => negated(isAmong(a, [b]))],
  ["in", (a, ...others) => isAmong(a, others)],
  ["notin", (a, ...others) => negated(isAmong(a, others))],
  ["coalesce", (...values) => values.find((value) => textOf(value) !== "")],
  ["iif", (condition, yes, no) => (condition === undefined ? undefined : truthOf(condition) ? yes : no)],
  ["succeeded", () => true],
  ["succeededorfailed", () => true],
  ["failed", () => false],
  ["canceled", () => false],
]);

export function valueOfExpression(expression: string, { names, variables, run }: Scope): Value {
  return evaluate(
    expression,
    ([first = "", ...keys]) => {
      const name = first.toLowerCase();
      if (name === "true" || name === "false") return name === "true";
      if (name === "variables") {
        const variable = keys.join(".").toLowerCase();
        const value = variables.get(variable);
        return value?.text?.includes("$") ? undefined : (value ?? (run && PREDEFINED[run].get(variable)));
      }
      const start = names.get(name);
      const found = start && keys.reduce(fieldOf, start);
      return found && !found.exists ? null : found;
    },
    FUNCTIONS,
  );
}

/** Whether a `condition` holds. Undefined if only a run can tell. */
export function holds({ text }: YamlNode, scope: Scope): boolean | undefined {
  return text ? truthOf(valueOfExpression(text.trim(), scope)) : true;
}

/** A key of a table, in any letter case. */
export function fieldOf(table: YamlNode, key: string): YamlNode {
  const wanted = key.toLowerCase();
  return table.fields.get(key) ?? [...table.fields].find(([name]) => name.toLowerCase() === wanted)?.[1] ?? ABSENT;
}

function firstDecisive(values: readonly Value[], decisive: boolean): boolean | undefined {
  const truths = values.map(truthOf);
  if (truths.includes(decisive)) return decisive;
  return truths.includes(undefined) ? undefined : !decisive;
}

function isAmong(value: Value, others: readonly Value[]): boolean | undefined {
  const [text, ...texts] = [value, ...others].map((one) => textOf(one)?.toLowerCase());
  if (text !== undefined && texts.includes(text)) return true;
  return text === undefined || texts.includes(undefined) ? undefined : false;
}

function negated(truth: boolean | undefined): boolean | undefined {
  return truth === undefined ? undefined : !truth;
}
