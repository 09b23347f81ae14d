// What a query is asked of. A fleet's row has this shape, and what an earlier release did not save is optional.
import type { Service, Technology, ToolchainVersion, Unread, VersionKind } from "../../base/terms.js";
import type { Package } from "../stack/report.js";

export interface Facts {
  /** The version of stackprint that read them. The first two releases did not say. */
  stackprint?: string;
  report: {
    ecosystem: string | null;
    technologies: readonly Technology[];
    packages: readonly Pick<Package, "path" | "ecosystem" | "packageManager" | "technologies">[];
    toolchains?: readonly ToolchainVersion[];
    services?: readonly Service[];
  };
  dependencies?: readonly StatedDependency[];
  /** Set if `dependencies` has all that the lock files hold. */
  transitive?: boolean;
  unread?: readonly Unread[];
  manifests?: readonly PackageFiles[];
  images?: readonly TaggedImage[];
  /** The ids of a team's own technologies that the scan looked for. */
  ownTechnologies?: readonly string[];
}

/** The part of an entry of `stackprint deps` that queries read. */
export interface StatedDependency {
  name: string;
  purl: string;
  package: string;
  declared?: string;
  version?: string;
  versionKind?: VersionKind;
  direct: boolean;
  via?: string[];
  file: string;
  line?: number;
}

/** A technology's image outside `services`, as in a Kubernetes manifest, with the version that its tag gives. */
export type TaggedImage = Omit<Service, "image">;

/** The files that show a package's ecosystem and manager. */
export interface PackageFiles {
  package: string;
  ecosystem: string;
  file: string;
  lockFile?: string;
}

/** Actions and base images. They are named by a tag, where "4" means any 4.x. The first two releases did not list them. */
export const TAGGED_PURL_TYPES = ["github", "docker"];

export function purlTypeOf({ purl }: StatedDependency): string {
  return purl.slice("pkg:".length, purl.indexOf("/"));
}

/** Whether a saved report is from release 0.1.0, which recorded no toolchains, services, setup or dependencies. */
export function isFromFirstRelease(report: Pick<Facts["report"], "toolchains">): boolean {
  return report.toolchains === undefined;
}
