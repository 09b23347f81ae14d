import type { YamlNode } from "../../../formats/yaml-node.js";
import type { Variable } from "./model.js";

/** The variables of a table. `literalOf` fills a value in, and gives undefined if only a run could. */
export function variablesOf(
  table: Iterable<readonly [string, YamlNode]>,
  literalOf: (written: YamlNode) => string | undefined,
  isSecret: (written: YamlNode) => boolean = () => false,
): Variable[] {
  return [...table].map(([name, written]) => {
    const variable = { name, file: written.file, line: written.line, isSecret: isSecret(written) };
    const value = variable.isSecret ? undefined : literalOf(written);
    return value === undefined ? variable : { ...variable, value };
  });
}
