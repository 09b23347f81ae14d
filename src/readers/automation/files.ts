// Reading the files that configure CI, containers and version managers.
import { FileError } from "../../base/errors.js";
import { mergeConflict } from "../../formats/invalid.js";
import { ABSENT, type YamlNode } from "../../formats/yaml-node.js";
import { type Files, oncePerScan } from "../../tree/files.js";

/** A file's text. One with a merge conflict gets a diagnostic and is not read, since either side may be dropped. */
export async function settledText(files: Files, path: string): Promise<string | undefined> {
  const text = await files.text(path);
  const conflict = text && mergeConflict(text);
  if (!conflict) return text;
  files.diagnostics.add(conflict.code, path, conflict.message);
  return undefined;
}

/** A YAML file with its line numbers. One that cannot be parsed is a diagnostic, and absent. */
export const locatedYaml: (files: Files, path: string) => Promise<YamlNode> = oncePerScan(async (files, path) => {
  const text = await settledText(files, path);
  if (!text) return ABSENT;
  const { parseLocatedYaml } = await import("../../formats/located-yaml.js");
  const root = await files.guard(path, () => {
    const node = parseLocatedYaml(text, path);
    if (!node.exists || node.value instanceof Map) return node;
    throw new FileError("invalid-file", "expected keys and values at the top level");
  });
  return root ?? ABSENT;
});

/** The include is named by its line, since its address may hold credentials. */
export function reportNotFollowed(files: Files, { file, line }: YamlNode, cause: string): void {
  files.diagnostics.add("include-not-followed", file, `the include at line ${line} was not followed: ${cause}`);
}
