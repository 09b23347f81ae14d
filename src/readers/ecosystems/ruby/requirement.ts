import type { ToolchainVersion } from "../../../base/terms.js";
import type { Requirement } from "../facts.js";
import { requirementOf } from "../requirement.js";
import { statedToolchain } from "../stated-toolchain.js";

// To RubyGems, a version with no operator is exact.
const EXACT = /^(?:= ?)?\d[\w.]*$/;

/** From the strings after a gem's name: "~> 7.1", ">= 7.1.3". One with "#{...}" in it gives no version. */
export function gemRequirement(strings: readonly string[]): Requirement {
  const declared = strings.join(", ");
  return declared === "" || declared.includes("#{") ? {} : requirementOf(declared, EXACT);
}

export function rubyVersionIn(strings: readonly string[], file: string, line: number): ToolchainVersion | undefined {
  return statedToolchain("ruby", gemRequirement(strings), file, line)[0];
}
