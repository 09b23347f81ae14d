import type { PackageKind } from "../base/terms.js";
import type { Ecosystem, Reader } from "../readers/ecosystems/ecosystem.js";
import type { Declaration, PackageFacts } from "../readers/ecosystems/facts.js";

/** One folder in one ecosystem. */
export interface Package {
  path: string;
  ecosystem: Ecosystem;
  reader: Reader;
  kind: PackageKind;
  /** stackprint.json sets its kind. */
  isKindForced: boolean;
  /** Present if the package is analysed, not just listed. */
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
