import type { PackageKind } from "../../base/terms.js";
import type { Catalog } from "../../catalog/catalog.js";
import type { Category, Signature } from "../../catalog/signature.js";
import type { Declaration, PackageFacts } from "../../readers/ecosystems/facts.js";
import type { Located } from "../../readers/ecosystems/locate.js";
import { canonicalName } from "../../readers/ecosystems/registry.js";

/** One folder in one ecosystem. */
export interface Package extends Located {
  readonly kind: PackageKind;
  /** What its manifests say. Docs, examples and fixtures are only listed and have none, unless `--all` is given. */
  readonly facts?: PackageFacts;
  /** The android/ or ios/ of a cross-platform app. */
  readonly isShell?: boolean;
}

export type AnalysedPackage = Package & { facts: PackageFacts };

export function isAnalysed(pkg: Package): pkg is AnalysedPackage {
  return pkg.facts !== undefined;
}

/** All that a package asks for by name: its dependencies and their features. */
export function declarationsOf({ dependencies, features }: PackageFacts): readonly Declaration[] {
  return features?.length ? [...dependencies, ...features] : dependencies;
}

const declared = new WeakMap<PackageFacts, Signature[]>();

/** The technologies that a package's manifests name. */
export function declaredBy(catalog: Catalog, { ecosystem, facts }: Pick<Package, "ecosystem" | "facts">): Signature[] {
  if (!facts) return [];
  const signatures =
    declared.get(facts) ??
    declarationsOf(facts).flatMap(({ name, registry = ecosystem.registry, scope }) =>
      scope === "local" ? [] : catalog.matchPackage(registry, name).map(({ signature }) => signature),
    );
  declared.set(facts, signatures);
  return signatures;
}

/** Whether a package's manifests name a technology of one of these categories. */
export function declares(
  catalog: Catalog,
  pkg: Pick<Package, "ecosystem" | "facts">,
  ...categories: Category[]
): boolean {
  return declaredBy(catalog, pkg).some(({ category }) => categories.includes(category));
}

/** A key that is equal for two spellings of one name in the package's registry, such as Foo_Bar and foo-bar on PyPI. */
export function nameKey({ ecosystem: { registry } }: Located, name: string): string {
  return `${registry.id} ${canonicalName(registry, name)}`;
}
