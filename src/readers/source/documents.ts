// Code inside notebooks, R Markdown and Quarto files.

import { FileError } from "../../base/errors.js";
import { parseJson } from "../../formats/json.js";
import { lineAt, lineOf } from "../../formats/lines.js";
import { asList, asTexts, at, isTable, textAt } from "../../formats/values.js";
import type { Code, Language } from "../ecosystems/language.js";
import { PYTHON_LANGUAGE } from "../ecosystems/python/language.js";
import { R_LANGUAGE } from "../ecosystems/r/language.js";

// These cell magics wrap the kernel's own code. Any other, such as %%bash, hands the cell to another program.
const WRAPPING_MAGICS = ["time", "timeit", "capture", "prun", "px", "memit"];

function languageNamed(name: string): Language | undefined {
  if (/python|^pyspark|^conda-.*-py$/i.test(name)) return PYTHON_LANGUAGE;
  return /^(?:r|ir[\d.]*|xr|conda-.*-r)$/i.test(name) ? R_LANGUAGE : undefined;
}

/** A kernel gives a file its language even where no code is written yet. */
function kernelCode(kernel: string): Code[] {
  const language = languageNamed(kernel);
  return language ? [{ language, text: "", lineAt: () => undefined }] : [];
}

/** A notebook's code cells, each in its kernel's language unless a magic says otherwise. Throws a FileError. */
export async function notebookCode(text: string): Promise<Code[]> {
  const notebook = await parseJson(text);
  if (!isTable(notebook)) throw new FileError("invalid-file", "not a notebook: expected keys and values");
  const named = (...keys: string[]): string | undefined => textAt(notebook, "metadata", ...keys);
  const kernel =
    named("kernelspec", "language") || named("language_info", "name") || named("kernelspec", "name") || "python";
  // Before its fourth format, a notebook kept cells in worksheets, and their code under "input".
  const cells = [notebook, ...asList(at(notebook, "worksheets"))].flatMap((sheet) => asList(at(sheet, "cells")));
  const code = cells.flatMap((cell): Code[] => {
    const source = asTexts(at(cell, "source") ?? at(cell, "input")).join("");
    const magic = /^\s*%%(\w+)/.exec(source)?.[1];
    const language = languageNamed(magic === undefined || WRAPPING_MAGICS.includes(magic) ? kernel : magic);
    if (!language || textAt(cell, "cell_type") !== "code") return [];
    const lineInFile = (offset: number): number | undefined =>
      lineOf(text, JSON.stringify(source.slice(offset).split("\n", 1)[0]).slice(1, -1));
    return [{ language, text: source, lineAt: lineInFile }];
  });
  return [...kernelCode(kernel), ...code];
}

/** The chunks that R Markdown or Quarto would run. */
export function chunkCode(text: string): Code[] {
  const code = kernelCode(/^jupyter: *["']?([\w.-]+)/m.exec(text)?.[1] ?? "");
  let open: { fence: string; language: Language | undefined; start: number } | undefined;
  for (const { 0: line, 1: fence = "", 2: engine, index } of text.matchAll(/^[ \t]*(```+)[ \t]*(?:\{(\w+))?.*/gm)) {
    // Chunks inside a longer fence (````) are only shown as examples. It takes a fence as long to close that one.
    if (open && fence.length < open.fence.length) continue;
    if (open?.language) {
      const { language, start } = open;
      code.push({ language, text: text.slice(start, index), lineAt: (offset) => lineAt(text, start + offset) });
    }
    const isInlineCode = line.includes("`", line.indexOf(fence) + fence.length);
    const opens = engine !== undefined || (!open && !isInlineCode);
    open = opens ? { fence, language: languageNamed(engine ?? ""), start: index + line.length } : undefined;
  }
  return code;
}

/** Whether a document names a kernel or engine at all: one with no Python or R in it may be Julia's, or prose. */
export function namesKernel(text: string): boolean {
  return /"kernelspec"|"language_info"|^jupyter:|^engine: *julia|``` ?\{(?:julia|sas|stata)\b/m.test(text);
}
