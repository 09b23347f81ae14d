import { defined } from "../../base/collections.js";
import { spansOf, syntaxOfToolchain } from "../../base/ranges.js";
import type { ToolchainVersion } from "../../base/terms.js";
import type { Requirement } from "./facts.js";

/** The entry for a manifest's requirement on a toolchain, or none if it names no version. */
export function statedToolchain(id: string, requirement: Requirement, file: string, line?: number): ToolchainVersion[] {
  const { version, versionKind: kind = "minimum", declared: range = "" } = requirement;
  if (version === undefined) return [];
  const hasCeiling = kind === "minimum" && spansOf(range, version, syntaxOfToolchain(id)).every(({ to }) => to);
  return [defined({ id, version, kind, declared: hasCeiling ? range : undefined, file, line })];
}
