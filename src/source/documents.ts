// Code inside notebooks, R Markdown and Quarto files.
import { parseJson } from "../formats/json.js";
import { lineAt, lineOf } from "../formats/lines.js";
import { asList, asTexts, at, textAt } from "../formats/values.js";
import type { Code, Language } from "./language.js";
import { PYTHON } from "./python.js";
import { R } from "./r.js";

function languageNamed(name: string): Language | undefined {
  if (/^i?python|^pyspark/i.test(name)) return PYTHON;
  return /^i?r$/i.test(name) ? R : undefined;
}

/** A notebook's code cells, each in its kernel's language unless it starts with `%%R`. Throws a FileError. */
export async function notebookCode(text: string): Promise<Code[]> {
  const notebook = await parseJson(text);
  const metadata = at(notebook, "metadata");
  const kernel = textAt(metadata, "kernelspec", "language") ?? textAt(metadata, "language_info", "name") ?? "python";
  return asList(at(notebook, "cells")).flatMap((cell) => {
    const source = asTexts(at(cell, "source")).join("");
    const language = /^\s*%%R\b/.test(source) ? R : languageNamed(kernel);
    if (!language || textAt(cell, "cell_type") !== "code") return [];
    const lineInFile = (offset: number): number | undefined =>
      lineOf(text, JSON.stringify(source.slice(offset).split("\n", 1)[0]).slice(1, -1));
    return [{ language, text: source, lineAt: lineInFile }];
  });
}

/** The chunks that R Markdown or Quarto would run. */
export function chunkCode(text: string): Code[] {
  const code: Code[] = [];
  let open: { language: Language | undefined; start: number } | undefined;
  for (const fence of text.matchAll(/^[ \t]*```+[ \t]*(?:\{(\w+))?.*/gm)) {
    if (open?.language) {
      const { language, start } = open;
      code.push({ language, text: text.slice(start, fence.index), lineAt: (offset) => lineAt(text, start + offset) });
    }
    open = fence[1] ? { language: languageNamed(fence[1]), start: fence.index + fence[0].length } : undefined;
  }
  return code;
}
