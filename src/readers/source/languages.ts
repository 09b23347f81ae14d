// Which language each file extension holds.
import { SYNTAX, type Syntax } from "../../formats/syntax.js";
import { ECOSYSTEMS } from "../ecosystems/index.js";
import type { Language } from "../ecosystems/language.js";

export const LANGUAGES: ReadonlyMap<string, Language> = new Map(
  ECOSYSTEMS.flatMap(({ languages }) => languages).flatMap((language) =>
    language.extensions.map((extension) => [extension, language]),
  ),
);

/** How a file of any kind writes its comments. */
export function syntaxOf(extension: string): Syntax {
  if (/^(?:jsonc?|json5|prisma|gradle|kts|sbt|proto|bicep)$/.test(extension)) return SYNTAX.c;
  if (/^(?:xml|html?|erb|\w+proj|props|config)$/.test(extension)) return SYNTAX.markup;
  return LANGUAGES.get(extension)?.syntax ?? SYNTAX.settings;
}
