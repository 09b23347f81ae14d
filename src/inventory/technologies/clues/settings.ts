// Clues inside configuration: an ORM's provider, a tool's section, a container image.

import type { Catalog } from "../../../catalog/catalog.js";
import type { SettingRule, Signature } from "../../../catalog/signature.js";
import { mergeConflict } from "../../../formats/invalid.js";
import { lineAt } from "../../../formats/lines.js";
import { searchCode } from "../../../formats/syntax.js";
import { isDockerfileName } from "../../../readers/automation/containers/dockerfile.js";
import { reportFault } from "../../../readers/ecosystems/text.js";
import { syntaxOf } from "../../../readers/source/languages.js";
import type { File } from "../../../tree/listing.js";
import type { Inventory } from "../../inventory.js";
import type { Clue } from "../clue.js";
import { ownerOfConfig } from "../owners.js";
import { imageClues, parsedImageClues } from "./images.js";

const YAML = ["*.yaml", "*.yml"];
// Large, common, and never configuration.
const NOT_SETTINGS = /(?:^|\/)(?:locales?|i18n|translations|cassettes)\/|lock\.ya?ml$/;

type Match = Pick<Clue, "signature" | "kind" | "detail" | "tag"> & { offset: number };

export async function settingClues(inventory: Inventory): Promise<Clue[]> {
  const { catalog } = inventory;
  const rulesByFile = new Map<File, [Signature, SettingRule][]>();
  for (const pattern of new Set([...YAML, ...catalog.keysOf("settings")])) {
    const found = inventory.find(pattern).filter(({ path }) => !NOT_SETTINGS.test(path));
    if (found.length === 0) continue;
    const rules = rulesFor(catalog, pattern);
    for (const file of found) rulesByFile.set(file, [...(rulesByFile.get(file) ?? []), ...rules]);
  }

  const { clues, parsed } = await parsedImageClues(inventory);
  for (const [file, rules] of rulesByFile) {
    const text = await inventory.files.source(file.path);
    if (text === undefined) continue;
    const { zone } = inventory.placeOf(file);
    const isYaml = file.extension === "yaml" || file.extension === "yml";
    const conflict = isYaml || isDockerfileName(file) ? mergeConflict(text) : undefined;
    reportFault(inventory.files, file.path, conflict);
    if (conflict) continue;
    if (isYaml && !parsed.has(file.path)) for (const clue of imageClues(inventory, file, text)) clues.push(clue);
    for (const { offset, ...match } of settingsIn(text, file, rules)) {
      const line = lineAt(text, offset);
      clues.push({
        ...match,
        file: file.path,
        line: () => line,
        owner: ownerOfConfig(inventory, file, match.signature),
        zone,
      });
    }
  }
  return clues;
}

function rulesFor(catalog: Catalog, pattern: string): [Signature, SettingRule][] {
  return catalog
    .signaturesWith("settings", pattern)
    .flatMap((signature) =>
      (signature.settings ?? []).flatMap((rule): [Signature, SettingRule][] =>
        rule.files.includes(pattern) ? [[signature, rule]] : [],
      ),
    );
}

function settingsIn(text: string, file: File, rules: [Signature, SettingRule][]): Match[] {
  const syntax = syntaxOf(file.extension);
  return rules.flatMap(([signature, { pattern, words, shows, isProof }]) => {
    if (words?.every((word) => !text.includes(word))) return [];
    const offset = searchCode(text, syntax, pattern);
    if (offset === undefined) return [];
    const version = pattern.source.includes("(?<version>") && pattern.exec(text.slice(offset))?.groups?.version;
    const tag = version ? ({ version, versionKind: "pinned" } as const) : undefined;
    return [{ signature, kind: isProof ? "file" : "config", detail: shows, offset, tag }];
  });
}
