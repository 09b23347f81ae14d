import { compareNumbers, numbersOf } from "../../../base/spans.js";
import type { Requirement } from "../facts.js";
import { requirementOf } from "../requirement.js";

/** An artifact or a plugin, with the version that is asked of it. */
export interface Versioned extends Requirement {
  name: string;
}

/** "1.2.3" or "[1.2.3]". Ranges have a comma, and Gradle's prefixes a "+". */
const EXACT = /^\[?(\w[\w.-]*)\]?$/;
const FLOATING = /^(?:latest\b|release$)/i;

/** An exact version is kept whole, as Maven's need not be numbers: "r09", "2.4_1". */
export function mavenRequirement(declared: string | undefined): Requirement {
  if (!declared) return {};
  if (FLOATING.test(declared)) return { declared };
  // To Gradle "1.7!!" is strictly 1.7, and "[1.7,1.8[!!1.7.25" prefers 1.7.25 within a strict range.
  const asked = declared.split("!!").findLast(Boolean) ?? "";
  const version = EXACT.exec(asked)?.[1];
  return version ? { declared, version, versionKind: "pinned" } : { ...requirementOf(asked, EXACT), declared };
}

/** The same artifact, with another's version if it has none of its own. */
export function withVersionOf<T extends Versioned>(artifact: T, other: Requirement | undefined): T {
  if (artifact.version !== undefined || other?.version === undefined) return artifact;
  return { ...artifact, version: other.version, versionKind: other.versionKind };
}

/** Java's release number, from "21", "1.8" or "1_8". */
export function javaRelease(written: string | undefined): string | undefined {
  return /^(?:1[._])?(\d+)/.exec(written ?? "")?.[1];
}

/** Gradle and Bazel take the highest version that any library asks for, so a locked one above the declared is usual. */
export function isRaised({ version }: Requirement, locked: string): boolean {
  return version === undefined || compareNumbers(numbersOf(locked), numbersOf(version)) >= 0;
}
