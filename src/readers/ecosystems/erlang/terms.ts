import type { Grammar } from "../../../formats/forms.js";

/** Commas, full stops and the brackets of a binary are skipped. A quoted atom is read as a string. */
export const TERMS: Grammar = {
  name: "Erlang terms",
  comment: /%.*/y,
  string: /"([^"\\]*(?:\\.[^"\\]*)*)"?|'([^'\\]*(?:\\.[^'\\]*)*)'?/sy,
  word: /[\w@]+|\$\\?./y,
};
