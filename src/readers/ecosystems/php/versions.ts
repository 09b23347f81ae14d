import type { Requirement } from "../facts.js";
import { requirementOf } from "../requirement.js";

// To Composer, "1.2" means 1.2.0 and nothing else.
const EXACT = /^(?:==? ?)?v?\d+(?:\.\d+)*(?:-?(?:alpha|beta|rc|patch|p)\.?\d*)?$/i;

/** The version is taken without Composer's additions: "dev-fix as 2.1.0", "^2.1@beta", "2.x-dev#1a2b3c". */
export function composerRequirement(declared: string | undefined): Requirement {
  if (declared === undefined) return {};
  const constraint = declared
    .split(" as ")
    .at(-1)
    ?.replace(/@[a-z]+|#\w+|-dev\b/gi, "");
  return { ...requirementOf(constraint, EXACT), declared };
}
