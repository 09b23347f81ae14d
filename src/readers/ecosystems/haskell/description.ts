// What a package says of itself, in a .cabal file or in the package.yaml from which hpack writes one.

import type { ToolchainVersion } from "../../../base/terms.js";
import { compareVersions } from "../../../base/versions.js";
import type { Dependency } from "../facts.js";
import { requirementOf } from "../requirement.js";
import { statedToolchain } from "../stated-toolchain.js";

export interface Description {
  name?: string;
  dependencies: Dependency[];
  toolchains: ToolchainVersion[];
  executables: string[];
  hasTests: boolean;
}

// A colon names a part of the package: "hspec-discover:hspec-discover", "pkg:{a, b}".
const RULE = /^([A-Za-z\d][\w-]*)(?: ?: ?(?:\{[^{}]*\}|[\w-]+))?(.*)/;
const EXACT = /^== ?[\d.]+$/;

/** Reads "warp >= 3.3 && < 3.5". */
export function dependencyOf(rule: string, place: Pick<Dependency, "scope" | "file" | "line">): Dependency[] {
  const [, name, rest = ""] = RULE.exec(rule) ?? [];
  if (name === undefined) return [];
  const declared = rest.trim() || undefined;
  // "^>= 1.2" allows the 1.2 series, and "^>= {1.2, 1.3}" two of them.
  const range = declared?.replace(/[\^{}]/g, "").replaceAll("&&", ",");
  const { version, versionKind } = requirementOf(range, EXACT);
  return [{ name, declared, version, versionKind, ...place }];
}

/** The oldest compiler that `tested-with` names. */
export function oldestTested(testedWith: string, file: string, line: number | undefined): ToolchainVersion[] {
  const ofGhc = testedWith.split(/(?=\b[a-z])/i).filter((clause) => /^ghc\b/i.test(clause));
  const versions = ofGhc.flatMap((clause) => clause.match(/(?<![\d.]|<=? ?)\d+(?:\.\d+)+/g) ?? []);
  return statedToolchain("ghc", { version: versions.sort(compareVersions)[0] }, file, line);
}
