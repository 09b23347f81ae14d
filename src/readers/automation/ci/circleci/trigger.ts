// When a job runs, by its filters and its workflow's conditions.
import type { YamlNode } from "../../../../formats/yaml-node.js";
import { type Context, evaluate, textOf, truthOf, type Value } from "../expression.js";
import type { CiJob } from "../model.js";

const OPERATORS: Readonly<Record<string, string>> = { and: "&&", or: "||", not: "!" };
/** Real conditions have a handful of parts. Aliases could give a small file millions. */
const MAX_PARTS = 50;

/** CircleCI builds branches, not pull requests. A job that runs on every branch therefore checks each pull request. */
export function triggerOf(config: YamlNode, workflow: YamlNode, given: YamlNode): CiJob["trigger"] {
  const filters = given.get("filters");
  const branches = filters.get("branches");
  if (workflow.get("triggers").exists || branches.get("ignore").texts.includes("/.*/")) return "other";

  const mayRunOn = (branch: string): boolean => {
    const holds = (condition: YamlNode): boolean | undefined => truthOf(resultOf(condition, pushTo(branch, config)));
    return holds(workflow.get("when")) !== false && holds(workflow.get("unless")) !== true && holds(filters) !== false;
  };
  const isOnEveryBranch = !branches.get("only").exists || branches.get("only").texts.includes("/.*/");
  if (isOnEveryBranch && mayRunOn("topic")) return "pull-request";
  return ["main", "master", "develop"].some(mayRunOn) ? "push" : "other";
}

export function isSwitchedOff(workflow: YamlNode): boolean {
  return workflow.get("when").text === "false" || workflow.get("unless").text === "true";
}

/** What a pipeline knows when a push starts it. Parameters have their defaults, unless a setup workflow may set them. */
function pushTo(branch: string, config: YamlNode): Context {
  const values = new Map([
    ["pipeline.git.branch", branch],
    ["pipeline.git.tag", ""],
    ["pipeline.trigger_source", "webhook"],
  ]);
  return (path) => {
    const [, group, name = ""] = path;
    if (group !== "parameters") return values.get(path.join("."));
    return config.get("setup").exists ? undefined : config.get("parameters").get(name).get("default").text;
  };
}

/** A condition is an expression, or a table of `and`, `or`, `not` or `equal`. Any other is unknown. */
function resultOf(condition: YamlNode, context: Context, parts = { left: MAX_PARTS }): Value {
  if (parts.left-- <= 0) return undefined;
  if (condition.text !== undefined) return evaluate(inCommonSyntax(condition.text), context);
  const [operator] = condition.fields.keys();
  const operands = condition.get(operator ?? "").items.slice(0, MAX_PARTS);
  if (operator === "equal") {
    const texts = operands.map((one) => (one.text?.includes("<<") ? textOf(resultOf(one, context, parts)) : one.text));
    return texts.includes(undefined) ? undefined : new Set(texts).size === 1;
  }
  const truths = operands.map((one) => truthOf(resultOf(one, context, parts)));
  if (operator === "not") return truths[0] === undefined ? undefined : !truths[0];
  if (operator !== "and" && operator !== "or") return undefined;
  const decisive = operator === "or";
  if (truths.includes(decisive)) return decisive;
  return truths.includes(undefined) ? undefined : !decisive;
}

function inCommonSyntax(expression: string): string {
  return expression.replace(/<<|>>|(?<![^\s(])(?:and|or|not)(?![^\s(])/g, (word) => OPERATORS[word] ?? "");
}
