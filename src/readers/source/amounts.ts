// Which ecosystem or language a file's code counts for, and how much of it there is.
import { memoize } from "../../base/collections.js";
import type { Files } from "../../tree/files.js";
import type { File } from "../../tree/listing.js";
import { ECOSYSTEMS } from "../ecosystems/index.js";
import { isDocument, readCode } from "./index.js";
import { ECOSYSTEM_OF_LANGUAGE, LANGUAGE_NAMES, MARKUP } from "./language-names.js";
import { choicesFor, choicesForOther, languageIn, mayUseQt } from "./shared-extensions.js";

/** Undefined for a file that is not code. It has no `name` where only the text can tell, as in a notebook or a .m file. */
export function languageByExtension(file: File, hasQt: boolean): { name?: string } | undefined {
  if (isDocument(file) || choicesFor(file.extension, hasQt) || choicesForOther(file)) return {};
  return languageOfExtension(file.extension);
}

const languageOfExtension = memoize((extension: string): { name: string } | undefined => {
  const language = LANGUAGE_NAMES.get(extension);
  if (language && MARKUP.includes(language)) return undefined;
  const name = ecosystemReading(extension) ?? (language && (ECOSYSTEM_OF_LANGUAGE[language] ?? language));
  return name ? { name } : undefined;
});

/** Deno reads the same languages as Node.js, and the first to list an extension has it. */
function ecosystemReading(extension = ""): string | undefined {
  return ECOSYSTEMS.find(({ languages }) => languages.some(({ extensions }) => extensions.includes(extension)))?.name;
}

/** The length of a file's code in each ecosystem or language. A notebook's outputs do not count. */
export async function readSizes(files: Files, file: File, known?: string): Promise<Map<string, number>> {
  const sizes = new Map<string, number>();
  if (isDocument(file)) {
    for (const { language, text } of await readCode(files, file)) {
      const name = ecosystemReading(language.extensions[0]);
      if (name) sizes.set(name, (sizes.get(name) ?? 0) + text.length);
    }
    return sizes;
  }
  const text = await files.glance(file.path);
  const name = known ?? languageIn(text, file, choicesFor(file.extension, mayUseQt(files)) ?? choicesForOther(file));
  return name && !text.includes("\0") ? sizes.set(ECOSYSTEM_OF_LANGUAGE[name] ?? name, text.length) : sizes;
}
