// A file may start with a header that declares `spec: inputs`, which its body uses as $[[ inputs.name ]].
import { ABSENT, YamlNode } from "../../../../formats/yaml-node.js";
import { locatedDocuments } from "../../files.js";
import { isSecretName } from "../../variables.js";
import type { Reading } from "../reading.js";
import { placedAtVersion } from "../step.js";

const INPUT = /\$\[\[ {0,9}inputs\.([\w-]+) {0,9}(?:\| {0,9}expand_vars {0,9})?\]\]/g;
const MAX_LENGTH = 100_000;

/** A file's body, in which each input has the value that is given, or else its default. */
export async function withInputs(reading: Reading, path: string, given: YamlNode): Promise<YamlNode> {
  const documents = await locatedDocuments(reading.files, path);
  const body = documents.at(-1) ?? ABSENT;
  const declared = documents.length > 1 ? (documents[0] ?? ABSENT).get("spec").get("inputs") : ABSENT;
  const inputOf = (name: string): YamlNode =>
    isSecretName(name) ? ABSENT : given.get(name).or(declared.get(name).get("default"));

  function filled(node: YamlNode): YamlNode {
    if (!reading.permits(node)) return ABSENT;
    if (node.text !== undefined) return filledText(node, node.text);
    // `with` would drop the tag of a `!reference`.
    const value = Array.isArray(node.value)
      ? node.value.map(filled)
      : new Map([...node.fields].map(([key, field]) => [filledText(field, key).text ?? key, filled(field)]));
    return new YamlNode(value, node.file, node.line, node.tag);
  }

  function filledText(node: YamlNode, written: string): YamlNode {
    const values: YamlNode[] = [];
    let length = written.length;
    const text = written.replace(INPUT, (whole, name: string) => {
      const value = inputOf(name);
      values.push(value);
      length += value.text?.length ?? 0;
      return length > MAX_LENGTH ? whole : (value.text ?? whole);
    });
    const list = values.find(({ value }) => Array.isArray(value));
    if (list && written.replace(INPUT, "") === "") return list;
    // A script keeps its own line.
    return /\s/.test(text) ? node.with(text) : placedAtVersion(node, text, values);
  }

  return declared.exists ? filled(body) : body;
}
