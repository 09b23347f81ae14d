// What the rules for a package's kind can ask about it.
import type { PackageKind } from "../../base/terms.js";
import type { Catalog } from "../../catalog/catalog.js";
import type { Inventory } from "../../inventory/inventory.js";
import type { AnalysedPackage } from "../../inventory/packages/package.js";
import type { PackageFacts } from "../../readers/ecosystems/facts.js";
import type { Located } from "../../readers/ecosystems/locate.js";
import type { Files } from "../../tree/files.js";
import type { Candidate } from "../ecosystem/candidates.js";

/** A package that has no kind yet. It has `facts` only if some rule needs its manifest. */
export interface Found extends Located {
  facts?: PackageFacts;
}

/**
 * The optional fields are learned in turn, each from the kinds that the rules give without it. A rule that needs one
 * does not apply until then.
 */
export interface Knowledge {
  files: Files;
  catalog: Catalog;
  packagesAt(path: string): readonly Found[];
  /** What stackprint.json says. */
  forcedKind(path: string): PackageKind | undefined;
  /** For a package that would not be main otherwise, a main package that needs it at run time. */
  neededBy?: ReadonlyMap<Found, Found>;
  /** The packages that are main so far, in an inventory that tells whose each source file is. */
  draft?: { inventory: Inventory; main: ReadonlyMap<Found, AnalysedPackage> };
  product?: Candidate;
  /** The packages that are main for want of any other. */
  lastResort?: ReadonlySet<Found>;
}

export interface Subject {
  pkg: Found;
  known: Knowledge;
}
