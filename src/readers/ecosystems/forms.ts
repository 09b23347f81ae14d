import { type Form, type Grammar, parseForms } from "../../formats/forms.js";
import type { Files } from "../../tree/files.js";
import type { FileKind } from "../../tree/limits.js";

/** A file's top-level forms. A broken file is a diagnostic, and has none. */
export async function readForms(files: Files, path: string, grammar: Grammar, kind?: FileKind): Promise<Form[]> {
  const text = (await files.text(path, kind)) ?? "";
  return (await files.guard(path, () => parseForms(text, grammar))) ?? [];
}
