import { stringify } from "csv-stringify/sync";
import { safe } from "./terminal.js";

/** Escapes each cell, so that it can neither control a terminal nor be taken for a spreadsheet's formula. */
export function toCsv<Column extends string>(
  columns: readonly Column[],
  records: Partial<Record<Column, unknown>>[],
  header = true,
): string {
  return stringify(records, { header, columns, escape_formulas: true, cast: { string: safe, boolean: String } });
}
