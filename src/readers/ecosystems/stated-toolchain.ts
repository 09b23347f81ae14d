import { defined } from "../../base/collections.js";
import type { ToolchainVersion } from "../../base/terms.js";
import type { Requirement } from "./facts.js";

/** The entry for a manifest's requirement on a toolchain, or none if it names no version. */
export function statedToolchain(id: string, requirement: Requirement, file: string, line?: number): ToolchainVersion[] {
  const { version, versionKind: kind = "minimum" } = requirement;
  return version === undefined ? [] : [defined({ id, version, kind, file, line })];
}
