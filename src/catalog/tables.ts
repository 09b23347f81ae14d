// The catalogue's indexes: from a name, a file pattern or the like to the signatures that have it.
import { append } from "../base/collections.js";
import type { Names, Signature } from "./signature.js";

/** After the space comes a registry's id. */
export type TableName = `${"packages" | "wildcards" | "imports"} ${string}` | keyof typeof KEYS;

/** For each key, the places in the catalogue of the signatures that have it. */
export type Table = Map<string, number[]>;

const KEYS = {
  ids: ({ id }) => [id],
  files: ({ files = [], config = [], fileTypes = [] }) => [...files, ...config, ...fileTypes],
  settings: ({ settings = [] }) => settings.flatMap(({ files }) => files),
  images: ({ images = [] }) => images,
  programs: ({ programs = [] }) => programs,
  rules: ({ hint, flag }) => [...(hint ? ["hint"] : []), ...(flag ? ["flag"] : [])],
} satisfies Record<string, (signature: Signature) => readonly string[]>;

/** `firstPlace` is the place of the first signature, where others come before it. */
export function indexSignatures(signatures: readonly Signature[], firstPlace = 0): Map<TableName, Table> {
  const tables = new Map<TableName, Table>();
  for (const [index, signature] of signatures.entries()) {
    for (const [name, key] of entriesFor(signature)) {
      const table: Table = tables.get(name) ?? new Map();
      if (!table.get(key)?.includes(firstPlace + index)) append(table, key, firstPlace + index);
      tables.set(name, table);
    }
  }
  return tables;
}

function* entriesFor(signature: Signature): Generator<[table: TableName, key: string]> {
  for (const [name, keysOf] of Object.entries(KEYS))
    for (const key of keysOf(signature)) yield [name as TableName, key];
  for (const [registry, name] of [signature.packages, signature.companions, signature.features].flatMap(namesIn)) {
    yield [`${name.endsWith("*") ? "wildcards" : "packages"} ${registry}`, name];
  }
  for (const [registry, name] of namesIn(signature.imports)) yield [`imports ${registry}`, name];
}

function namesIn(names: Names = {}): [registry: string, name: string][] {
  return Object.entries(names).flatMap(([registry, list]) => list.map((name): [string, string] => [registry, name]));
}
