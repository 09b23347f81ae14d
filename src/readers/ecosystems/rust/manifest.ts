import type { KeyLines } from "../../../formats/key-lines.js";
import { tomlKeyLines } from "../../../formats/toml-key-lines.js";
import type { Table } from "../../../formats/values.js";
import { oncePerScan } from "../../../tree/files.js";

/** A TOML file of Cargo's or rustup's. */
export interface Manifest {
  file: string;
  table: Table;
  lineOf: KeyLines;
}

/** Undefined if the file is broken. */
export const readManifest = oncePerScan(async (files, file): Promise<Manifest | undefined> => {
  const table = await files.toml(file);
  return table && { file, table, lineOf: tomlKeyLines((await files.text(file)) ?? "") };
});
