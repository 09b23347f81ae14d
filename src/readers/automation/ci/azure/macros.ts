// Variables as a run fills them in: $(name).
import { isAbove, resolve } from "../../../../base/paths.js";
import type { YamlNode } from "../../../../formats/yaml-node.js";
import { isSecretName } from "../../variables.js";
import type { Variable } from "../model.js";
import { placedAtVersion } from "../step.js";
import { variablesOf } from "../variables.js";
import type { Values } from "./expressions.js";

const MACRO = /\$\(([\w.-]+)\)/g;
const CHECKOUT = /^\$\((?:Build\.SourcesDirectory|System\.DefaultWorkingDirectory|Build\.Repository\.LocalPath)\)/i;
const MAX_NESTING = 4;
const MAX_VALUE_LENGTH = 1000;
const MAX_LENGTH = 100_000;

/** A macro with no value here stays as written, as it does in Azure. So does one with a secret's name. */
export function withMacros(node: YamlNode, variables: Values): YamlNode {
  let { text } = node;
  if (!text?.includes("$(")) return node;
  const values: YamlNode[] = [];
  let length = text.length;
  for (let pass = 0; pass < MAX_NESTING; pass++) {
    text = text.replace(MACRO, (written, name: string) => {
      const value = isSecretName(name) ? undefined : variables.get(name.toLowerCase());
      const filling = value?.text;
      // $[ ] is an expression that only a run evaluates.
      if (!value || filling === undefined || filling.startsWith("$[") || filling.length > MAX_VALUE_LENGTH)
        return written;
      length += filling.length;
      values.push(value);
      return length > MAX_LENGTH ? written : filling;
    });
  }
  return placedAtVersion(node, text, values);
}

/** Undefined if any part is left that only a run can fill in. */
export function literalOf(node: YamlNode, variables: Values): YamlNode | undefined {
  const filled = withMacros(node, variables);
  return filled.text === undefined || /\$[([{]/.test(filled.text) ? undefined : filled;
}

/** A secret reaches a step only through a macro in its `env`. */
export function environmentOf(table: Iterable<readonly [string, YamlNode]>, variables: Values): Variable[] {
  return variablesOf(
    table,
    (written) => literalOf(written, variables)?.text,
    ({ text = "" }) =>
      [...text.matchAll(MACRO)].some(([, name = ""]) => isSecretName(name) && !variables.has(name.toLowerCase())),
  );
}

/** A path from the repository's root. Undefined if it is not known to lie in the repository. */
export function pathOf(node: YamlNode, variables: Values): string | undefined {
  const written = (withMacros(node, variables).text || ".").replace(CHECKOUT, ".").replaceAll("\\", "/");
  const path = /[$~]/.test(written) ? undefined : resolve(".", written);
  return path === undefined || isAbove(path) ? undefined : path;
}
