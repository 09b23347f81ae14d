// Clues in which files exist.
import { CATALOG } from "../../catalog/index.js";
import type { Signature } from "../../catalog/signature.js";
import type { File } from "../../tree/listing.js";
import type { Clue, ClueKind } from "../clue.js";
import type { Survey } from "../survey.js";

export function fileClues(survey: Survey): Clue[] {
  const clues: Clue[] = [];

  function add(signature: Signature, kind: ClueKind, found: File[], detail: string): void {
    for (const file of found) {
      const owner = survey.ownerOfConfig(file, signature);
      clues.push({ signature, kind, file: file.path, detail, owner, zone: survey.placeOf(file).zone });
    }
  }

  for (const signature of CATALOG) {
    const { name, files, config, fileTypes } = signature;
    if (files) add(signature, "file", survey.find(files), `${name} file`);
    if (config) add(signature, "config", survey.find(config), `${name} configuration`);
    if (fileTypes) {
      const firstParty = survey.find(fileTypes).filter((file) => !survey.placeOf(file).isServed);
      add(signature, "file-type", firstParty, `${name} source file`);
    }
  }
  return clues;
}
