// Clojure code and EDN, as data.

import { DOUBLE_QUOTED, type Form, type Grammar } from "../../../formats/forms.js";
import type { Files } from "../../../tree/files.js";
import { readForms } from "../forms.js";

// Commas, and the marks that quote and unquote, are skipped.
const CLOJURE: Grammar = {
  name: "Clojure",
  comment: /;.*/y,
  string: DOUBLE_QUOTED,
  word: /\\.\w*|#_|\^|[^\s,;"'`~@()[\]{}][^\s,;"()[\]{}]*/y,
};

export async function readClojure(files: Files, path: string): Promise<Form[]> {
  return withoutMarks(await readForms(files, path, CLOJURE));
}

/** Drops what would break the pairing of a map's keys and values: `^metadata`, `#_discarded` forms and `#tags`. */
function withoutMarks(forms: Form[]): Form[] {
  let toDrop = 0;
  return forms.flatMap((form) => {
    const word = form.kind === "word" ? form.text : "";
    if (word === "^" || word === "#_") toDrop++;
    else if (word.startsWith("#")) return [];
    else if (toDrop > 0) toDrop--;
    else return [{ ...form, items: withoutMarks(form.items) }];
    return [];
  });
}

/** The keys and values of a map's items. */
export function pairsOf(items: readonly Form[] = []): [Form, Form][] {
  return items.flatMap((key, i): [Form, Form][] => {
    const value = items[i + 1];
    return i % 2 === 0 && value ? [[key, value]] : [];
  });
}

export function valueOfKey(map: Form | undefined, key: string): Form | undefined {
  return pairsOf(map?.items).find(([{ text }]) => text === key)?.[1];
}
