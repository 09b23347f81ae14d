// The catalogue, indexed. In a bundle, scripts/catalog-tables.js replaces this module with its own results as JSON
// text, so that a scan parses only the few tables and signatures that it needs.
import { append } from "../collections.js";
import type { Registry } from "../ecosystems/registries.js";
import { CATALOG } from "./index.js";
import type { Signature } from "./signature.js";
import { wordsOf } from "./words.js";

export type TableName = `${"packages" | "wildcards" | "imports"} ${Registry}` | keyof typeof KEYS;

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

const SIGNATURES = CATALOG.map((signature) => ({
  ...signature,
  settings: signature.settings?.map((rule) => ({ ...rule, words: wordsOf(rule.pattern) })),
}));

export const TABLES = new Map<string, Table>();

function enter(name: string, key: string, place: number): void {
  const table = TABLES.get(name) ?? new Map<string, number[]>();
  if (!table.get(key)?.includes(place)) append(table, key, place);
  TABLES.set(name, table);
}

for (const [place, signature] of CATALOG.entries()) {
  for (const [name, keysOf] of Object.entries(KEYS)) for (const key of keysOf(signature)) enter(name, key, place);
  for (const [registry, names] of [signature.packages, signature.companions].flatMap((all) =>
    Object.entries(all ?? {}),
  )) {
    for (const name of names) enter(`${name.endsWith("*") ? "wildcards" : "packages"} ${registry}`, name, place);
  }
  for (const [registry, names] of Object.entries(signature.imports ?? {})) {
    for (const name of names) enter(`imports ${registry}`, name, place);
  }
}

export function loadTable(name: TableName): Table {
  return TABLES.get(name) ?? new Map();
}

export function loadSignature(place: number): Signature {
  return SIGNATURES[place] as Signature;
}
