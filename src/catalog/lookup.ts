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

/** Where the code imports a package by the package's own name. */
const IMPORTED_BY_NAME: ReadonlySet<Registry> = new Set(["npm", "pypi", "cran", "cargo", "go", "gem", "pub"]);

const BY_ID = new Map(CATALOG.map((signature) => [signature.id, signature]));

export function signatureById(id: string): Signature | undefined {
  return BY_ID.get(id);
}

const packageTable = memoize((registry: Registry) => {
  const table = new Map<string, PackageMatch[]>();
  for (const signature of CATALOG) {
    signature.packages?.[registry]?.forEach((name, rank) => {
      append(table, name, { signature, rank });
    });
    for (const name of signature.companions?.[registry] ?? []) append(table, name, { signature });
  }
  return table;
});

const importTable = memoize((registry: Registry) => {
  const table = new Map<string, Signature[]>();
  for (const signature of CATALOG) {
    for (const name of signature.imports?.[registry] ?? []) append(table, name, signature);
  }
  return table;
});

const imageTable = memoize(() => {
  const table = new Map<string, Signature[]>();
  for (const signature of CATALOG) for (const name of signature.images ?? []) append(table, name, signature);
  return table;
});

const programTable = memoize(() => {
  const table = new Map<string, Signature[]>();
  for (const signature of CATALOG) for (const name of signature.programs ?? []) append(table, name, signature);
  return table;
});

const LONGEST_NAME = 300;

/** By whole name, or by a wildcard such as "@clerk/*". */
export function matchPackage(registry: Registry, written: string): PackageMatch[] {
  if (written.length > LONGEST_NAME) return [];
  const name = canonicalName(registry, written);
  const table = packageTable(registry);
  const matches = [...(table.get(name) ?? [])];
  for (const { index } of name.matchAll(/[/:._-]/g)) {
    for (const match of table.get(`${name.slice(0, index + 1)}*`) ?? []) {
      if (!matches.some(({ signature }) => signature === match.signature)) matches.push(match);
    }
  }
  return matches;
}

/** By the module's name, or that of any module above it. */
export function matchImport(registry: Registry, separator: string, name: string): Signature[] {
  if (name.length > LONGEST_NAME) return [];
  const parts = name.split(separator);
  const modules = parts.map((_, i) => parts.slice(0, i + 1).join(separator));
  const listed = modules.flatMap((module) => importTable(registry).get(module) ?? []);
  if (!IMPORTED_BY_NAME.has(registry)) return unique(listed);
  // Elsewhere the package is the first part; a Go module may be any number of them.
  const packages = registry === "go" ? modules : [modules[name.startsWith("@") ? 1 : 0] ?? name];
  const named = packages.flatMap((module) => matchPackage(registry, module).map(({ signature }) => signature));
  return unique([...named, ...listed]);
}

/** `image` has no tag: "docker.io/bitnami/kafka". */
export function matchImage(image: string): Signature[] {
  const parts = image.toLowerCase().split("/");
  return unique([-2, -1].flatMap((count) => imageTable(undefined).get(parts.slice(count).join("/")) ?? []));
}

export function matchProgram(program: string): Signature[] {
  return programTable(undefined).get(program) ?? [];
}

/** Whether a technology has anything to do with a registry. */
export function belongsTo({ packages, companions, imports }: Signature, registry: Registry): boolean {
  return Boolean(packages?.[registry] ?? companions?.[registry] ?? imports?.[registry]);
}
