// From a name in a repository to the signatures that it shows, by hash look-up. Each table is built on first use.
import { append, memoize, unique } from "../collections.js";
import { canonicalName, type Registry } from "../ecosystems/registries.js";
import { CATALOG } from "./index.js";
import type { Signature } from "./signature.js";

export interface PackageMatch {
  signature: Signature;
  /** The package's place in the signature's `packages`. A companion, which gives no version, has none. */
  rank?: number;
}

interface Tables {
  packages: Map<string, PackageMatch[]>;
  /** Names that end in a star, by their first letters. */
  wildcards: Map<string, (PackageMatch & { prefix: string })[]>;
  imports: Map<string, Signature[]>;
}

/** Where the code imports a package by the package's own name. */
const IMPORTED_BY_NAME: ReadonlySet<Registry> = new Set(["npm", "pypi", "cran", "cargo", "go", "gem", "pub"]);

const WILDCARD_KEY_LENGTH = 3;
const LONGEST_NAME = 300;

const BY_ID = new Map<string, Signature>();
for (const signature of CATALOG) BY_ID.set(signature.id, signature);

export function signatureById(id: string): Signature | undefined {
  return BY_ID.get(id);
}

const tablesOf = memoize((registry: Registry): Tables => {
  const tables: Tables = { packages: new Map(), wildcards: new Map(), imports: new Map() };
  function add(name: string, signature: Signature, rank?: number): void {
    if (!name.endsWith("*")) append(tables.packages, name, { signature, rank });
    else append(tables.wildcards, name.slice(0, WILDCARD_KEY_LENGTH), { signature, rank, prefix: name.slice(0, -1) });
  }
  for (const signature of CATALOG) {
    const packages = signature.packages?.[registry];
    const companions = signature.companions?.[registry];
    const imports = signature.imports?.[registry];
    if (packages) for (const name of packages) add(name, signature, packages.indexOf(name));
    if (companions) for (const name of companions) add(name, signature);
    if (imports) for (const name of imports) append(tables.imports, name, signature);
  }
  return tables;
});

const tableOf = memoize((field: "images" | "programs") => {
  const table = new Map<string, Signature[]>();
  for (const signature of CATALOG.filter((one) => one[field])) {
    for (const name of signature[field] ?? []) append(table, name, signature);
  }
  return table;
});

/** By whole name, or by a wildcard such as "@clerk/*". */
export function matchPackage(registry: Registry, written: string): readonly PackageMatch[] {
  const name = canonicalName(registry, written);
  const { packages, wildcards } = tablesOf(registry);
  const exact = packages.get(name) ?? [];
  const wild = wildcards.get(name.slice(0, WILDCARD_KEY_LENGTH))?.filter(({ prefix }) => name.startsWith(prefix));
  if (!wild?.length) return exact;
  return [...exact, ...wild].filter((match, i, all) => all.findIndex((one) => one.signature === match.signature) === i);
}

/** By the module's name, or that of any module above it. */
export function matchImport(registry: Registry, separator: string, name: string): Signature[] {
  if (name.length > LONGEST_NAME) return [];
  const { imports } = tablesOf(registry);
  const found: Signature[] = [];
  let partsLeftOfPackage = IMPORTED_BY_NAME.has(registry) ? (name.startsWith("@") ? 2 : 1) : 0;
  for (let end = 0; end >= 0; ) {
    end = name.indexOf(separator, end + 1);
    const module = end < 0 ? name : name.slice(0, end);
    // A Go module may have any number of parts.
    if (--partsLeftOfPackage === 0 || registry === "go") {
      found.push(...matchPackage(registry, module).map(({ signature }) => signature));
    }
    if (imports.has(module)) found.push(...(imports.get(module) as Signature[]));
  }
  return found.length > 1 ? unique(found) : found;
}

/** `image` has no tag: "docker.io/bitnami/kafka". */
export function matchImage(image: string): Signature[] {
  const parts = image.toLowerCase().split("/");
  return unique([-2, -1].flatMap((count) => tableOf("images").get(parts.slice(count).join("/")) ?? []));
}

export function matchProgram(program: string): Signature[] {
  return tableOf("programs").get(program) ?? [];
}

/** Whether a technology has anything to do with a registry. */
export function belongsTo({ packages, companions, imports }: Signature, registry: Registry): boolean {
  return Boolean(packages?.[registry] ?? companions?.[registry] ?? imports?.[registry]);
}
