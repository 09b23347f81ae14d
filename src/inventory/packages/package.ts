import type { PackageKind } from "../../base/terms.js";
import type { Ecosystem, Reader } from "../../readers/ecosystems/ecosystem.js";
import type { Declaration, PackageFacts } from "../../readers/ecosystems/facts.js";
import { canonicalName } from "../../readers/ecosystems/registry.js";

/** One folder in one ecosystem. */
export interface Package {
  path: string;
  ecosystem: Ecosystem;
  reader: Reader;
  kind: PackageKind;
  /** stackprint.json sets its kind. */
  isKindForced: boolean;
  /** What its manifests say. Docs, examples and fixtures are only listed and have none, unless `--all` is given. */
  facts?: PackageFacts;
  /** The android/ or ios/ of a cross-platform app. */
  isShell?: boolean;
  /** It is main only because a main package needs it at run time. */
  isNeeded?: boolean;
}

export type AnalysedPackage = Package & { facts: PackageFacts };

export function isAnalysed(pkg: Package): pkg is AnalysedPackage {
  return pkg.facts !== undefined;
}

/** All that a package asks for by name: its dependencies and their features. */
export function declarationsOf({ dependencies, features }: PackageFacts): readonly Declaration[] {
  return features?.length ? [...dependencies, ...features] : dependencies;
}

/** A key that is equal for two spellings of one name in the package's registry, such as Foo_Bar and foo-bar on PyPI. */
export function nameKey({ ecosystem: { registry } }: Package, name: string): string {
  return `${registry.id} ${canonicalName(registry, name)}`;
}
