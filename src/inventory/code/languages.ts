// The language bar: first-party files by language. Data and prose are left out.
import { compareText } from "../../base/collections.js";
import { LANGUAGE_NAMES } from "../../readers/source/language-names.js";
import { choicesFor, choicesForOther, languageIn, mayUseQt } from "../../readers/source/shared-extensions.js";
import type { Files } from "../../tree/files.js";
import type { Inventory } from "../inventory.js";
import { isAside } from "./zones.js";

const FOLDER_NAMES = "cpp csharp dart dotnet elixir go java javascript js kotlin php python ruby rust swift typescript";

/** Some repositories keep one library for each language: go/, java/, php/. One or two such names may be chance. */
export function languageFolders({ folders }: Files): string[] {
  const found = FOLDER_NAMES.split(" ").filter((name) => folders.has(name));
  return found.length > 2 ? found : [];
}

/**
 * The commonest first. Some extensions, such as .m, belong to several languages. Of those, one file in each folder is
 * opened, and the others are taken to be in the same language.
 */
export async function countLanguages(inventory: Inventory): Promise<{ name: string; files: number }[]> {
  const { files } = inventory;
  const hasQt = mayUseQt(files);
  const counts = new Map<string, number>();
  const add = (name: string | undefined): unknown => name && counts.set(name, (counts.get(name) ?? 0) + 1);
  const hasBareScripts = inventory.product?.ecosystem?.manifests.length === 0;
  for (const [folder, inFolder] of files.folders) {
    if (isAside(inventory.placeOf({ folder }).zone)) continue;
    let languageByExtension: Map<string, string | undefined> | undefined;
    for (const file of inFolder) {
      const { extension, path } = file;
      if (extension === "" && hasBareScripts) {
        const choices = choicesForOther(file);
        add(choices && languageIn(await files.glance(path), file, choices));
        continue;
      }
      const choices = choicesFor(extension, hasQt);
      if (choices && !languageByExtension?.has(extension)) {
        languageByExtension = (languageByExtension ?? new Map()).set(
          extension,
          languageIn(await files.glance(path), file, choices),
        );
      }
      add(choices ? languageByExtension?.get(extension) : LANGUAGE_NAMES.get(extension));
    }
  }
  return [...counts]
    .map(([name, count]) => ({ name, files: count }))
    .sort((a, b) => b.files - a.files || compareText(a.name, b.name));
}
