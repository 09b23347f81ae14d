import { shellPath } from "../../../../base/quoting.js";
import { ABSENT, type YamlNode } from "../../../../formats/yaml-node.js";
import type { Step } from "../model.js";
import { inputValues, stepAt } from "../step.js";
import { fieldOf, holds, type Values } from "./expressions.js";
import { environmentOf, literalOf, pathOf, withMacros } from "./macros.js";
import { COMMANDS, FOLDER_INPUTS, INSTALLERS } from "./tasks.js";

/** One entry of a job's matrix. */
export interface Leg {
  variables: Values;
  os: "Linux" | "Windows_NT" | "Darwin";
}

/** Scripts are filled in from the first leg. A task that both installs and builds, as Maven does, is two steps. */
export function readStep(node: YamlNode, legs: readonly Leg[]): Step[] {
  if (isSwitchedOff(node)) return [];
  const { variables, os } = legs[0] as Leg;
  const given = node.get("inputs");
  const folder = FOLDER_INPUTS.reduce((found, name) => found.or(fieldOf(given, name)), node.get("workingDirectory"));
  const shared = {
    folder: pathOf(folder, variables),
    variables: environmentOf(node.get("env").fields, variables),
    isConditional: runsOnPullRequest(node, legs[0] as Leg) !== true,
    mayFail: node.get("continueOnError").text?.toLowerCase() === "true",
  };
  // On Windows, `script` is run by cmd.exe.
  const script = node.get("bash").or(os === "Windows_NT" ? ABSENT : node.get("script"));
  if (script.text) return [stepAt(script, { ...shared, script: withMacros(script, variables).text })];
  const task = node.get("task");
  const [action, actionVersion] = task.text?.split("@") ?? [];
  if (!action) return [];
  const name = action.toLowerCase();
  const inputs = versionInput(name, node, legs);
  const command = name === "cmdline" && os === "Windows_NT" ? undefined : commandOf(name, given, variables);
  const use = stepAt(task, { ...shared, action, actionVersion, inputs });
  if (!command) return [use];
  return [...(inputs.size > 0 ? [use] : []), stepAt(fieldOf(given, "script").or(task), { ...shared, script: command })];
}

/** `enabled: false`, or a condition that is false whatever the run. */
export function isSwitchedOff(node: YamlNode): boolean {
  const condition = node.get("condition");
  const isFalse = holds(condition, { names: new Map(), variables: new Map() }) === false;
  return (
    node.get("enabled").text?.toLowerCase() === "false" || (isFalse && !/failed|canceled/.test(condition.text ?? ""))
  );
}

function runsOnPullRequest(node: YamlNode, { variables }: Leg): boolean | undefined {
  return holds(node.get("condition"), { names: new Map(), variables, run: "pull-request" });
}

/** An input called ID-version names that toolchain's version on any action. */
function versionInput(task: string, node: YamlNode, legs: readonly Leg[]): Step["inputs"] {
  const [toolchain, ...names] = INSTALLERS.get(task) ?? [];
  const given = node.get("inputs");
  const written = names.reduce((found, name) => found.or(fieldOf(given, name)), ABSENT);
  if (!written.exists || fieldOf(given, "packageType").text === "runtime") return new Map();
  const running = legs.filter((leg) => runsOnPullRequest(node, leg) !== false);
  const values = (running.length > 0 ? running : legs).map(({ variables }) => literalOf(written, variables));
  // These tasks write Java 17 as "1.17".
  const respelled = values.map((value) =>
    toolchain === "java" ? value?.with(value.text?.replace(/^1\./, "")) : value,
  );
  return new Map([[`${toolchain}-version`, inputValues(respelled)]]);
}

function commandOf(task: string, given: YamlNode, variables: Values): string | undefined {
  const input = (names: string[]): YamlNode => names.reduce((found, name) => found.or(fieldOf(given, name)), ABSENT);
  const text = (...names: string[]): string => withMacros(input(names), variables).text?.trim() ?? "";
  const path = (...names: string[]): string => {
    const found = text(...names) && pathOf(input(names), variables);
    return found ? shellPath(found) : text(...names);
  };
  return COMMANDS.get(task)?.({ text, path }).filter(Boolean).join(" ");
}
