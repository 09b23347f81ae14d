import type { Commands, ToolchainVersion } from "../../../base/terms.js";
import type { Dependency } from "../facts.js";

/** What one of a folder's manifests says: Package.swift, an Xcode project or a Podfile. */
export interface Manifest {
  name?: string;
  toolsVersion?: ToolchainVersion;
  dependencies: Dependency[];
  commands: Commands;
}
