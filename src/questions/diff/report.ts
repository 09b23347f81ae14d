// What `diffStacks` returns and `stackprint diff --json` prints. Every field here is kept for good.

import type {
  Diagnostic,
  ListedDependency,
  Location,
  PackageKind,
  Service,
  Technology,
  ToolchainVersion,
  VersionKind,
} from "../../base/terms.js";
import type { ShadcnVerdict } from "../shadcn/report.js";
import type { Package } from "../stack/report.js";

export interface Change<T = string | null> {
  from: T;
  to: T;
}

/** Two versions, each with its kind where it has one. */
export interface KindedChange extends Change {
  fromKind?: VersionKind;
  toKind?: VersionKind;
}

export interface Changes<Item, Changed> {
  added: Item[];
  removed: Item[];
  changed: Changed[];
}

/** The place is that of the new version. */
export interface PlacedChange extends KindedChange, Location {
  id: string;
}

export interface DependencyChange extends KindedChange {
  name: string;
  package: string;
}

/** `from` and `to` are the versions that most packages use, or null where none is known. */
export interface VersionChange extends KindedChange {
  id: string;
  name: string;
  /** Present where either side has several versions. Then `from` and `to` may be equal. */
  otherVersions?: Change<string[]>;
}

export type ListedPackage = Pick<Package, "path" | "kind" | "ecosystem">;

/** Each optional field is present if it changed. */
export interface PackageChange {
  path: string;
  ecosystem: string;
  kind?: Change<PackageKind>;
  /** Left out where the package only follows the repository's own change of manager. */
  packageManager?: Change;
  runtimeVersion?: Change;
}

export interface DiffDiagnostic extends Diagnostic {
  side: "base" | "head" | "both";
}

export interface StackDiff {
  schemaVersion: 1;
  /** False if a file could be read on one side only: what looks added or changed may be just that file. */
  certain: boolean;
  added: Technology[];
  removed: Technology[];
  changed: VersionChange[];
  /** Null if unchanged, as are the next two. */
  ecosystem: Change | null;
  packageManager: Change | null;
  shadcn: Change<ShadcnVerdict> | null;
  packages: { added: ListedPackage[]; removed: ListedPackage[]; changed: PackageChange[] };
  /** Missing, as is `services`, where a saved report does not record them. */
  toolchains?: Changes<ToolchainVersion, PlacedChange>;
  services?: Changes<Service, PlacedChange>;
  /** Direct ones. Reports do not hold them, so `diffStacks` gives neither this nor `overrides`. */
  dependencies?: Changes<ListedDependency, DependencyChange>;
  /** The keys of stackprint.json whose values changed. */
  overrides?: string[];
  /** Files that cannot be read now, and were readable or absent before. What they held is in no list above. */
  unread: Diagnostic[];
  diagnostics: DiffDiagnostic[];
}
