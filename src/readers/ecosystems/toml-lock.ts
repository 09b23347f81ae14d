// The lock files of Cargo, uv, Poetry and PDM, and pylock.toml: a `[[package]]` table for each version of each package.
import { groupBy, memoize } from "../../base/collections.js";
import { lineFinder } from "../../formats/lines.js";
import { asList, asTable, type Table, textAt } from "../../formats/values.js";
import type { Files } from "../../tree/files.js";
import { lockText } from "./locks.js";

export interface PackageTable {
  name: string;
  version?: string;
  table: Table;
  line?: number;
}

/** The tables of one package name. To save time, their lists of archives and their sub-tables may be left out. */
export type FindTables = (name: string) => Promise<PackageTable[]>;

// The name is captured only in the layout that the tools write.
const HEADER = /^[ \t]*\[\[[ \t]*["']?packages?["']?[ \t]*\]\](?:\nname = "([\w.-]+)"\n(?=version =|source =))?/gm;
const END_OF_SLICE = /\n(?:sdist = |wheels = |files = |\[)/;

/** Every table, from a parse of the whole file. */
export async function allPackageTables(files: Files, path: string): Promise<PackageTable[]> {
  const tables = tablesIn(await files.toml(path, "lock"));
  const text = (await files.text(path, "lock")) ?? "";
  const headers = [...text.matchAll(HEADER)];
  if (headers.length !== tables.length) return tables;
  const lineAt = lineFinder(text);
  return headers.map(({ 1: name, index }, i) => ({
    ...(tables[i] as PackageTable),
    line: lineAt(index) + (name ? 1 : 0),
  }));
}

/**
 * A lock file runs to megabytes, and a scan wants a dozen versions, so only the tables that are asked for are parsed.
 * A file that is laid out in another way, or that ends in the middle of a line, is parsed whole.
 */
export async function packageTableFinder(
  files: Files,
  path: string,
  canonical: (name: string) => string,
): Promise<FindTables> {
  const text = await lockText(files, path);
  if (text === undefined) return async () => [];
  const headers = [...text.matchAll(HEADER)];
  if (headers.length === 0 || headers.some(([, name]) => !name) || !text.endsWith("\n")) {
    const tables = groupBy(tablesIn(await files.toml(path, "lock")), ({ name }) => canonical(name));
    return async (name) => tables.get(canonical(name)) ?? [];
  }
  const { parseToml } = await import("../../formats/toml.js");
  const positions = groupBy(headers.keys(), (i) => canonical(headers[i]?.[1] ?? ""));
  const sliceAt = (i: number): string =>
    text.slice(headers[i]?.index, headers[i + 1]?.index).split(END_OF_SLICE, 1)[0] ?? "";
  return memoize(async (name) => {
    const slices = positions.get(canonical(name))?.map(sliceAt) ?? [];
    try {
      return tablesIn(asTable(parseToml(slices.join("\n"))));
    } catch {
      // Only the whole file gives the right line for the diagnostic.
      return tablesIn(await files.toml(path, "lock")).filter((found) => canonical(found.name) === canonical(name));
    }
  });
}

function tablesIn(lock: Table | undefined): PackageTable[] {
  return asList(lock?.package ?? lock?.packages).flatMap((table) => {
    const name = textAt(table, "name");
    return name === undefined ? [] : { name, version: textAt(table, "version"), table: asTable(table) };
  });
}
