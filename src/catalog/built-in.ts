import { Catalog, type CatalogSource } from "./catalog.js";
import { PACKED, type PackedPattern } from "./packed.js";
import type { Signature } from "./signature.js";

let catalog: Catalog | undefined;

/** The technologies that ship with stackprint. */
export function builtInCatalog(): Catalog {
  catalog ??= new Catalog(unpack(PACKED));
  return catalog;
}

function unpack(packed: string): CatalogSource {
  const [header = "", ...lines] = packed.split("\n");
  const tableNames: string[] = JSON.parse(header);
  return {
    size: lines.length - tableNames.length,
    table: (name) => new Map(JSON.parse(lines[tableNames.indexOf(name)] ?? "[]")),
    signature: (place) => unpackSignature(lines[tableNames.length + place] ?? ""),
  };
}

function unpackSignature(line: string): Signature {
  const { 0: signature, 1: patterns } = JSON.parse(line);
  for (const { 0: parents, 1: key, 2: source, 3: flags } of patterns as PackedPattern[]) {
    parents.reduce((value, parent) => value[parent], signature)[key] = new RegExp(source, flags);
  }
  return signature;
}
