// Which language each file extension holds.
import { SYNTAX, type Syntax } from "../../formats/syntax.js";
import { ECOSYSTEMS } from "../ecosystems/index.js";
import type { Language } from "../ecosystems/language.js";

export const LANGUAGES: ReadonlyMap<string, Language> = new Map(
  ECOSYSTEMS.flatMap(({ languages }) => languages).flatMap((language) =>
    language.extensions.map((extension) => [extension, language]),
  ),
);

const WITH_C_COMMENTS = new Set(["json", "jsonc", "json5", "prisma", "gradle", "kts", "sbt", "proto", "bicep"]);
const WITH_MARKUP_COMMENTS = new Set(["xml", "htm", "html", "erb", "props", "config"]);

/** How a file of any kind writes its comments. */
export function syntaxOf(extension: string): Syntax {
  if (WITH_C_COMMENTS.has(extension)) return SYNTAX.c;
  if (WITH_MARKUP_COMMENTS.has(extension) || extension.endsWith("proj")) return SYNTAX.markup;
  return LANGUAGES.get(extension)?.syntax ?? SYNTAX.settings;
}
