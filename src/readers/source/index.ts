// First-party source: the code that a file holds, and what that code imports.
import { lineAt } from "../../formats/lines.js";
import { type Region, regionFinder } from "../../formats/syntax.js";
import type { Files } from "../../tree/files.js";
import type { File } from "../../tree/listing.js";
import type { Code } from "../ecosystems/language.js";
import { LANGUAGES } from "./languages.js";

export interface Import {
  name: string;
  offset: number;
}

const DOCUMENTS = new Set(["ipynb", "rmd", "qmd"]);

export function isSource(file: File): boolean {
  // A .d.ts file imports only types, which does not show that a library is used.
  return (LANGUAGES.has(file.extension) && !file.name.endsWith(".d.ts")) || isDocument(file);
}

/** A notebook or the like, which may hold code in several languages. */
export function isDocument(file: File): boolean {
  return DOCUMENTS.has(file.extension);
}

export async function readCode(files: Files, { path, extension }: File): Promise<Code[]> {
  const text = await files.source(path, extension === "ipynb" ? "notebook" : "source");
  if (text === undefined) return [];
  const language = LANGUAGES.get(extension);
  if (language) return [{ language, text, lineAt: (offset) => lineAt(text, offset) }];
  const { chunkCode, notebookCode } = await import("./documents.js");
  return extension === "ipynb" ? ((await files.guard(path, () => notebookCode(text))) ?? []) : chunkCode(text);
}

/**
 * The wanted imports that are not in a comment or a string. Telling code from those is the slow part, so it is done
 * only for wanted names, and only up to the last of them.
 */
export function importsIn({ language, text }: Code, isWanted: (name: string, offset: number) => boolean): Import[] {
  const imports: Import[] = [];
  let regionAt: ((offset: number) => Region) | undefined;
  language.scan(text, (name, offset) => {
    if (!isWanted(name, offset)) return;
    regionAt ??= regionFinder(text, language.syntax);
    if (regionAt(offset) === "code") imports.push({ name, offset });
  });
  return imports;
}
