// From a name in a repository to the signatures that it shows.
import { groupBy, memoize, unique } from "../base/collections.js";
import type { Language } from "../readers/ecosystems/language.js";
import { canonicalName, type Registry } from "../readers/ecosystems/registry.js";
import type { Signature } from "./signature.js";
import { indexSignatures, type Table, type TableName } from "./tables.js";

/** Gives a catalogue its parts when they are first needed. */
export interface CatalogSource {
  size: number;
  table(name: TableName): Table;
  signature(place: number): Signature;
}

export interface PackageMatch {
  signature: Signature;
  /** The package's place in the signature's `packages`. A companion, which gives no version, has none. */
  rank?: number;
}

const WILDCARD_KEY_LENGTH = 3;
const LONGEST_NAME = 300;

export class Catalog {
  readonly #source: CatalogSource;
  readonly #signatureAt = memoize((place: number) => this.#source.signature(place));
  readonly #table = memoize((name: TableName) => this.#source.table(name));

  readonly #tablesOf = memoize(({ id }: Registry) => {
    const wildcards = this.#table(`wildcards ${id}`);
    return {
      packages: this.#table(`packages ${id}`),
      wildcards,
      wildcardsByStart: groupBy(wildcards.keys(), (name) => name.slice(0, WILDCARD_KEY_LENGTH)),
      imports: this.#table(`imports ${id}`),
    };
  });

  constructor(
    source: CatalogSource,
    /** The signatures that `with` added. */
    readonly added: readonly Signature[] = [],
  ) {
    this.#source = source;
  }

  /** A catalogue of these signatures and more, such as a team's own. */
  with(more: readonly Signature[]): Catalog {
    const { size } = this.#source;
    const added = indexSignatures(more, size);
    const source: CatalogSource = {
      size: size + more.length,
      signature: (place) => more[place - size] ?? this.#signatureAt(place),
      table: (name) => {
        const table = new Map(this.#table(name));
        for (const [key, places] of added.get(name) ?? []) table.set(key, [...(table.get(key) ?? []), ...places]);
        return table;
      },
    };
    return new Catalog(source, [...this.added, ...more]);
  }

  /** The signatures that name a file pattern, a program, a kind of rule or the like. */
  signaturesWith(name: TableName, key: string): Signature[] {
    return this.#signaturesIn(this.#table(name), key);
  }

  keysOf(name: TableName): string[] {
    return [...this.#table(name).keys()];
  }

  byId(id: string): Signature | undefined {
    return this.signaturesWith("ids", id)[0];
  }

  all(): Signature[] {
    return [...this.#table("ids").values()].flat().map(this.#signatureAt);
  }

  inOrder(signatures: Iterable<Signature>): Signature[] {
    const ids = this.#table("ids");
    return [...signatures].sort((a, b) => Number(ids.get(a.id)?.[0]) - Number(ids.get(b.id)?.[0]));
  }

  /** By whole name, or by a wildcard such as "@clerk/*". */
  matchPackage(registry: Registry, written: string): PackageMatch[] {
    const name = canonicalName(registry, written);
    const { packages, wildcards, wildcardsByStart } = this.#tablesOf(registry);
    const matches: PackageMatch[] = [];
    const add = (table: Table, key: string): void => {
      for (const signature of this.#signaturesIn(table, key)) {
        const rank = signature.packages?.[registry.id]?.indexOf(key) ?? -1;
        if (matches.some((match) => match.signature === signature)) continue;
        matches.push(rank < 0 ? { signature } : { signature, rank });
      }
    };
    if (packages.has(name)) add(packages, name);
    const starred = wildcardsByStart.get(name.slice(0, WILDCARD_KEY_LENGTH));
    if (starred) for (const key of starred) if (name.startsWith(key.slice(0, -1))) add(wildcards, key);
    return matches;
  }

  /** By the module's name, or that of any module above it. */
  matchImport({ registry, separator, packageName }: Language, name: string): Signature[] {
    if (name.length > LONGEST_NAME) return [];
    const { imports } = this.#tablesOf(registry);
    let found: Signature[] = [];
    // A scope, as in "@scope/name", is not counted as a part.
    let partsLeftOfPackage = packageName ? (name.startsWith("@") ? 2 : 1) : 0;
    for (let end = 0; end >= 0; ) {
      end = name.indexOf(separator, end + 1);
      const module = end < 0 ? name : name.slice(0, end);
      if (--partsLeftOfPackage === 0 || packageName === "leading parts") {
        found = found.concat(this.matchPackage(registry, module).map(({ signature }) => signature));
      }
      if (imports.has(module)) found = found.concat(this.#signaturesIn(imports, module));
    }
    return found.length > 1 ? unique(found) : found;
  }

  /** `image` has no tag: "bitnami/kafka". */
  matchImage(image: string): Signature[] {
    const parts = image.toLowerCase().split("/");
    return unique([-2, -1].flatMap((count) => this.signaturesWith("images", parts.slice(count).join("/"))));
  }

  #signaturesIn(table: Table, key: string): Signature[] {
    return table.get(key)?.map(this.#signatureAt) ?? [];
  }
}

/** Whether a technology has anything to do with a registry. */
export function belongsTo({ packages, companions, features, imports }: Signature, { id }: Registry): boolean {
  return Boolean(packages?.[id] ?? companions?.[id] ?? features?.[id] ?? imports?.[id]);
}
