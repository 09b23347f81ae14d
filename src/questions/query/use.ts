import type { Location, VersionKind } from "../../base/terms.js";

/** One place where a repository uses something. */
export interface Use extends Location {
  kind: "technology" | "service" | "toolchain" | "dependency" | "manager" | "ecosystem";
  /** An id, or the name of a dependency, a manager or an ecosystem. */
  name: string;
  version?: string;
  versionKind?: VersionKind;
  /** The range as the manifest writes it. */
  declared?: string;
  /** The folder of the package that it belongs to. */
  package?: string;
  /** Its id in the end-of-life data, if that is not its name. */
  product?: string;
  /** Decides how its versions are ordered. */
  purlType?: string;
  /** The version is an image's tag or a toolchain's, where "13" means any 13.x. */
  isTag?: boolean;
  /** Another use gives the version, as a database's image does for its driver. */
  isVersionElsewhere?: boolean;
  isTransitive?: boolean;
  /** The way to an indirect dependency, from a direct one down to its parent. */
  via?: string[];
}
