import { type KeyLines, keyLines } from "../../formats/key-lines.js";
import { asTable, type Table } from "../../formats/values.js";
import type { Files } from "../../tree/files.js";

/** A file of keys and values, such as package.json or composer.json, with the line of each key. */
export interface Manifest {
  file: string;
  /** Undefined if the file is broken. */
  data: Table | undefined;
  lineOf: KeyLines;
}

/** JSON, unless the name says YAML or JSON5. */
export async function manifestIn(files: Files, file: string): Promise<Manifest> {
  const text = await files.text(file);
  return { file, data: text === undefined ? undefined : await parse(files, file, text), lineOf: keyLines(text ?? "") };
}

function parse(files: Files, file: string, text: string): Promise<Table | undefined> {
  if (/\.yaml$/i.test(file)) return files.yaml(file);
  if (!/\.json5$/i.test(file)) return files.json(file);
  return files.guard(file, async () => asTable((await import("../../formats/json5.js")).parseJson5(text)));
}
