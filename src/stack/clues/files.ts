// Clues in which files exist.
import { belongsTo, keysOf, signaturesWith } from "../../catalog/lookup.js";
import type { Signature } from "../../catalog/signature.js";
import type { Clue } from "../clue.js";
import type { Survey } from "../survey.js";

export function fileClues(survey: Survey): Clue[] {
  const clues: Clue[] = [];
  for (const pattern of keysOf("files")) {
    const found = survey.find(pattern);
    if (found.length === 0) continue;
    for (const signature of signaturesWith("files", pattern)) {
      const { kind, detail } = meaningOf(pattern, signature);
      // A library that is copied in brings its stylesheets and its bundler's configuration.
      const mayBeCopied = kind === "file-type" || (kind === "config" && belongsTo(signature, "npm"));
      for (const file of found) {
        const { zone, isServed } = survey.placeOf(file);
        if (isServed && mayBeCopied) continue;
        clues.push({ signature, kind, file: file.path, detail, owner: survey.ownerOfConfig(file, signature), zone });
      }
    }
  }
  return clues;
}

function meaningOf(pattern: string, { name, files, config }: Signature): Pick<Clue, "kind" | "detail"> {
  if (files?.includes(pattern)) return { kind: "file", detail: `${name} file` };
  if (config?.includes(pattern)) return { kind: "config", detail: `${name} configuration` };
  return { kind: "file-type", detail: `${name} source file` };
}
