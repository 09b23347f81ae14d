import { parseLocatedYaml } from "../../formats/located-yaml.js";
import { ABSENT, type YamlNode } from "../../formats/yaml-node.js";
import type { Files } from "../../tree/files.js";

/** A YAML file whose values know their lines. A missing or broken one is absent. */
export async function yamlIn(files: Files, file: string | undefined): Promise<YamlNode> {
  const text = file && (await files.text(file));
  return (file && text && (await files.guard(file, () => parseLocatedYaml(text, file).at(-1)))) || ABSENT;
}
