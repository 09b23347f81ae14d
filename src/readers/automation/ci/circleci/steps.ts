// A job's steps, with the steps of the file's own commands in place of their use.
import { isAbove, resolve } from "../../../../base/paths.js";
import type { YamlNode } from "../../../../formats/yaml-node.js";
import { reportNotFollowed } from "../../files.js";
import type { InputValue, Step, Variable } from "../model.js";
import type { Reading } from "../reading.js";
import { isPosixShell } from "../shell.js";
import { inputValues, stepAt } from "../step.js";
import { variablesOf } from "../variables.js";
import { filled, filledAtVersion, nameAndArguments, type Parameters, parametersOf } from "./parameters.js";

export interface Surroundings {
  reading: Reading;
  config: YamlNode;
  /** One for each combination of the matrix. Scripts are filled in from the first. */
  scopes: readonly Parameters[];
  /** The absolute folders of the repository and of the job's steps. */
  checkout: string;
  workingDirectory: string;
  isConditional: boolean;
  /** The names of the commands being expanded. */
  commands: readonly string[];
}

export function readSteps(list: YamlNode, around: Surroundings, depth = 0): Step[] {
  const { reading, config, scopes } = around;
  const first = scopes[0] ?? new Map();
  return filled(list, first).items.flatMap((node): Step[] => {
    if (!reading.permits(node, depth, scopes.length)) return [];
    const [name, given] = nameAndArguments(node);
    if (name === "run") return readRun(given, first, around);
    if (name === "steps") return readSteps(given, around, depth + 1);
    if (name === "when" || name === "unless") {
      if (given.get("condition").text === String(name === "unless")) return [];
      const holds = filled(given.get("condition"), first).text === String(name === "when");
      return readSteps(given.get("steps"), { ...around, isConditional: around.isConditional || !holds }, depth + 1);
    }
    const command = config.get("commands").get(name);
    if (!command.exists) return name.includes("/") ? [orbStep(node, around)] : [];
    if (around.commands.includes(name)) {
      reportNotFollowed(reading.files, node, "it is circular");
      return [];
    }
    const inner = scopes.map((scope) => parametersOf(command, given.fields, scope));
    return readSteps(
      command.get("steps"),
      { ...around, scopes: inner, commands: [...around.commands, name] },
      depth + 1,
    );
  });
}

/** An orb's command or job. `node/install` of the orb circleci/node@5 is the action "circleci/node/install". */
export function orbStep(use: YamlNode, { config, scopes, isConditional }: Surroundings): Step {
  const [name, given] = nameAndArguments(use);
  const [alias = "", command] = name.split("/");
  const [orb, actionVersion] = (config.get("orbs").get(alias).text ?? alias).split("@");
  const valuesOf = (node: YamlNode): InputValue[] =>
    inputValues(scopes.map((scope) => filledAtVersion(node, scope)).filter(({ text }) => !text?.includes("<<")));
  const inputs = new Map([...given.fields].map(([key, node]) => [key, valuesOf(node)]));
  return stepAt(use, { action: `${orb}/${command}`, actionVersion, inputs, isConditional });
}

export function environmentOf(owner: YamlNode, parameters: Parameters): Variable[] {
  const fields = owner.get("environment").items.flatMap((table) => [...table.fields]);
  return variablesOf(fields, (written) => {
    const { text } = filled(written, parameters);
    return text?.includes("<<") ? undefined : text;
  });
}

/** Resolves a folder of CircleCI's settings. Every spelling of the home folder (~, /root, /home/NAME) becomes /home. */
export function absoluteFolder(from: string, { text = "." }: YamlNode): string {
  const path = text.replace(/^(?:~|\/root|\/home\/[^/]+)(?=\/|$)/, "/home");
  return resolve(/^[~/]/.test(path) ? "/" : from, path.replace(/^\//, "")) ?? from;
}

function readRun(run: YamlNode, parameters: Parameters, around: Surroundings): Step[] {
  const { text, file, line } = filled(run.get("command").or(run), parameters);
  if (!text) return [];
  const path = absoluteFolder(around.workingDirectory, filled(run.get("working_directory"), parameters));
  const inside = `${path}/`.startsWith(`${around.checkout}/`) ? path.slice(around.checkout.length + 1) || "." : "..";
  const isPosix = isPosixShell(run.get("shell").text ?? "sh");
  return [
    {
      file,
      line,
      // CircleCI keeps "<<" for parameters, so a here-document is written with a backslash before it.
      ...(isPosix && { script: text.replaceAll("\\<<", "<<") }),
      inputs: new Map(),
      folder: isAbove(inside) || /[$<]/.test(inside) ? undefined : inside,
      variables: environmentOf(run, parameters),
      isConditional: around.isConditional || run.get("when").text === "on_fail",
      mayFail: false,
    },
  ];
}
