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
  const version = EXACT.exec(declared)?.[1];
  return version ? { declared, version, versionKind: "pinned" } : requirementOf(declared, EXACT);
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
