import type { Location } from "../../../base/terms.js";
import type { YamlNode } from "../../../formats/yaml-node.js";
import type { ImageUse, InputValue, Step } from "./model.js";

/** A step that runs at the top, always, and must pass, unless `fields` say otherwise. */
export function stepAt({ file, line }: Location, fields: Partial<Step>): Step {
  return { file, line, inputs: new Map(), folder: ".", variables: [], isConditional: false, mayFail: false, ...fields };
}

/** Each value once, at the first place that has it. */
export function inputValues(nodes: readonly (YamlNode | undefined)[]): InputValue[] {
  const values = new Map<string, InputValue>();
  for (const node of nodes) {
    if (node?.text && !values.has(node.text))
      values.set(node.text, { text: node.text, file: node.file, line: node.line });
  }
  return [...values.values()];
}

/** Each image once, at the first place that names it. */
export function imageUses(nodes: readonly YamlNode[]): ImageUse[] {
  return inputValues(nodes).map(({ text, file, line }) => ({ image: text, file, line }));
}

/**
 * A text with values filled into it. It takes the place of the first value that has a digit, so that the evidence for
 * `node:${{ matrix.node }}` is the line of that version in the matrix.
 */
export function placedAtVersion(written: YamlNode, text: string, values: readonly YamlNode[]): YamlNode {
  return (values.find((value) => /\d/.test(value.text ?? "")) ?? written).with(text);
}
