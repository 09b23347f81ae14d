import type { YamlNode } from "../../../../formats/yaml-node.js";
import { isSecretName } from "../../variables.js";
import { placedAtVersion } from "../step.js";

/** Values by the name that stands between << and >>: "parameters.version". */
export type Parameters = ReadonlyMap<string, YamlNode>;

const PARAMETER = /(?<!\\)<< *((?:pipeline\.parameters|parameters|matrix)\.[\w-]+) *>>/g;
const MAX_LENGTH = 100_000;

/** What a job, command or executor sees: the values given to it, else its defaults, and the pipeline's. */
export function parametersOf(
  definition: YamlNode,
  given: ReadonlyMap<string, YamlNode>,
  outer: Parameters,
): Parameters {
  const parameters = new Map([...outer].filter(([name]) => name.startsWith("pipeline.")));
  for (const [name, declared] of definition.get("parameters").fields) {
    const value = given.get(name) ?? declared.get("default");
    if (!isSecretName(name)) parameters.set(`parameters.${name}`, filledAtVersion(value, outer));
  }
  return parameters;
}

/**
 * Fills in parameters. A value that is just one parameter may become a list or a table. Unknown ones stay as written.
 */
export function filled(node: YamlNode, parameters: Parameters): YamlNode {
  const { text } = node;
  if (!text?.includes("<<")) return node;
  const whole = parameters.get(text.replace(/^<<|>>$/g, "").trim());
  if (whole?.exists && whole.text === undefined) return whole;
  let length = text.length;
  return node.with(
    text.replace(PARAMETER, (written, name) => {
      const value = parameters.get(name)?.text ?? written;
      length += value.length;
      return length > MAX_LENGTH ? written : value;
    }),
  );
}

/** As `filled`, at the place of the version that is filled in. */
export function filledAtVersion(node: YamlNode, parameters: Parameters): YamlNode {
  const result = filled(node, parameters);
  if (result === node || result.text === undefined) return result;
  const values = [...(node.text ?? "").matchAll(PARAMETER)].flatMap(([, name = ""]) => parameters.get(name) ?? []);
  return placedAtVersion(node, result.text, values);
}

/** A step, job or executor is used by its name alone, or as a table from its name to its arguments. */
export function nameAndArguments(use: YamlNode): [string, YamlNode] {
  return [...use.fields][0] ?? [use.text ?? "", use];
}
