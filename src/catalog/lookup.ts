// From a name in a repository to the signatures that it shows. The rest of the program sees the catalogue only from here.
import { groupBy, memoize, unique } from "../collections.js";
import { canonicalName, type Registry } from "../ecosystems/registries.js";
import type { Signature } from "./signature.js";
import { loadSignature, loadTable, type Table, type TableName } from "./tables.js";

export interface PackageMatch {
  signature: Signature;
  /** The package's place in the signature's `packages`. A companion, which gives no version, has none. */
  rank?: number;
}

/** Where the code imports a package by the package's own name. */
const IMPORTED_BY_NAME: ReadonlySet<Registry> = new Set(["npm", "pypi", "cran", "cargo", "go", "gem", "pub"]);

const WILDCARD_KEY_LENGTH = 3;
const LONGEST_NAME = 300;

const signatureAt = memoize(loadSignature);
const tableNamed = memoize(loadTable);

const tablesOf = memoize((registry: Registry) => {
  const wildcards = tableNamed(`wildcards ${registry}`);
  return {
    packages: tableNamed(`packages ${registry}`),
    wildcards,
    wildcardsByStart: groupBy(wildcards.keys(), (name) => name.slice(0, WILDCARD_KEY_LENGTH)),
    imports: tableNamed(`imports ${registry}`),
  };
});

function signaturesIn(table: Table, key: string): Signature[] {
  return table.get(key)?.map(signatureAt) ?? [];
}

/** The signatures that name a file pattern, a program, a kind of rule or the like. */
export function signaturesWith(name: TableName, key: string): Signature[] {
  return signaturesIn(tableNamed(name), key);
}

export function keysOf(name: TableName): string[] {
  return [...tableNamed(name).keys()];
}

export function signatureById(id: string): Signature | undefined {
  return signaturesWith("ids", id)[0];
}

export function allSignatures(): Signature[] {
  return [...tableNamed("ids").values()].flat().map(signatureAt);
}

export function inCatalogOrder(signatures: Iterable<Signature>): Signature[] {
  const ids = tableNamed("ids");
  return [...signatures].sort((a, b) => Number(ids.get(a.id)?.[0]) - Number(ids.get(b.id)?.[0]));
}

/** By whole name, or by a wildcard such as "@clerk/*". */
export function matchPackage(registry: Registry, written: string): PackageMatch[] {
  const name = canonicalName(registry, written);
  const { packages, wildcards, wildcardsByStart } = tablesOf(registry);
  const matches: PackageMatch[] = [];
  function add(table: Table, key: string): void {
    for (const signature of signaturesIn(table, key)) {
      const rank = signature.packages?.[registry]?.indexOf(key) ?? -1;
      if (matches.some((match) => match.signature === signature)) continue;
      matches.push(rank < 0 ? { signature } : { signature, rank });
    }
  }
  if (packages.has(name)) add(packages, name);
  const starred = wildcardsByStart.get(name.slice(0, WILDCARD_KEY_LENGTH));
  if (starred) for (const key of starred) if (name.startsWith(key.slice(0, -1))) add(wildcards, key);
  return matches;
}

/** By the module's name, or that of any module above it. */
export function matchImport(registry: Registry, separator: string, name: string): Signature[] {
  if (name.length > LONGEST_NAME) return [];
  const { imports } = tablesOf(registry);
  let found: Signature[] = [];
  let partsLeftOfPackage = IMPORTED_BY_NAME.has(registry) ? (name.startsWith("@") ? 2 : 1) : 0;
  for (let end = 0; end >= 0; ) {
    end = name.indexOf(separator, end + 1);
    const module = end < 0 ? name : name.slice(0, end);
    // A Go module may have any number of parts.
    if (--partsLeftOfPackage === 0 || registry === "go") {
      found = found.concat(matchPackage(registry, module).map(({ signature }) => signature));
    }
    if (imports.has(module)) found = found.concat(signaturesIn(imports, module));
  }
  return found.length > 1 ? unique(found) : found;
}

/** `image` has no tag: "docker.io/bitnami/kafka". */
export function matchImage(image: string): Signature[] {
  const parts = image.toLowerCase().split("/");
  return unique([-2, -1].flatMap((count) => signaturesWith("images", parts.slice(count).join("/"))));
}

/** Whether a technology has anything to do with a registry. */
export function belongsTo({ packages, companions, imports }: Signature, registry: Registry): boolean {
  return Boolean(packages?.[registry] ?? companions?.[registry] ?? imports?.[registry]);
}
