// Clues in which files exist.
import { CATALOG } from "../../catalog/index.js";
import { belongsTo } from "../../catalog/lookup.js";
import type { Signature } from "../../catalog/signature.js";
import type { Clue, ClueKind } from "../clue.js";
import type { Survey } from "../survey.js";

export function fileClues(survey: Survey): Clue[] {
  const clues: Clue[] = [];

  function look(signature: Signature, pattern: string, kind: ClueKind, noun: string): void {
    const found = survey.find(pattern);
    if (found.length === 0) return;
    const detail = `${signature.name} ${noun}`;
    for (const file of found) {
      const { zone, isServed } = survey.placeOf(file);
      if (isServed && (kind === "file-type" || (belongsTo(signature, "npm") && kind === "config"))) continue;
      clues.push({ signature, kind, file: file.path, detail, owner: survey.ownerOfConfig(file, signature), zone });
    }
  }

  for (const signature of CATALOG) {
    const { files, config, fileTypes } = signature;
    if (files) for (const pattern of files) look(signature, pattern, "file", "file");
    if (config) for (const pattern of config) look(signature, pattern, "config", "configuration");
    if (fileTypes) for (const pattern of fileTypes) look(signature, pattern, "file-type", "source file");
  }
  return clues;
}
