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

/** A YAML file's last document, with its line numbers. A file that cannot be parsed is a diagnostic, and absent. */
export async function locatedYaml(files: Files, path: string): Promise<YamlNode> {
  return (await locatedDocuments(files, path)).at(-1) ?? ABSENT;
}

export const locatedDocuments: (files: Files, path: string) => Promise<YamlNode[]> = oncePerScan(
  async (files, path) => {
    const text = await settledText(files, path);
    if (!text) return [];
    const { parseLocatedYaml } = await import("../../formats/located-yaml.js");
    const documents = await files.guard(path, () => {
      const all = parseLocatedYaml(text, path);
      if (all.length === 0 || all.at(-1)?.value instanceof Map) return all;
      throw new FileError("invalid-file", "expected keys and values at the top level");
    });
    return documents ?? [];
  },
);

/** The include is named by its line, since its address may hold credentials. */
export function reportNotFollowed(files: Files, { file, line }: YamlNode, cause: string): void {
  files.diagnostics.add("include-not-followed", file, `the include at line ${line} was not followed: ${cause}`);
}
