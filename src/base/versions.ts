import { compareText } from "./collections.js";

const LOWER_BOUND = /^[\s[(]*(?:[\^~=]+>?|>=?)?\s*v?(\d+(?:\.\d+)*(?:[-.+]?[a-z\d][a-z\d.+-]*)?)(?![\w/:@#])/i;
const WILDCARD = /(?:\.[x*+])+(?!\w)/gi;

/**
 * The version that a requirement names, without its operator: "^5.1.0" gives "5.1.0", ">=1.4,<2" gives "1.4".
 * Of alternatives, the lowest. Undefined for an upper bound alone, a wildcard, a tag, a path, a URL and ">= 0".
 */
export function plainVersion(requirement: string | undefined): string | undefined {
  if (requirement === undefined || requirement.length > 200) return undefined;
  const floors = requirement.split(/\|\|?/).flatMap((alternative) => floorOf(alternative) ?? []);
  return floors.sort(compareVersions)[0];
}

function floorOf(range: string): string | undefined {
  // In an interval such as "(,2.0]", what follows the comma is the upper bound.
  for (const clause of range.replace(/^([[(][^,]*), ?\d.*/, "$1").split(/,| (?=[<>])/)) {
    const version = LOWER_BOUND.exec(clause.replace(WILDCARD, ""))?.[1];
    if (version !== undefined && /[^0.]/.test(version)) return version;
  }
  return undefined;
}

/** A version as people read it: a lower bound is "18+". */
export function showVersion(version: string, kind: string | undefined): string {
  return kind === "minimum" ? `${version}+` : version;
}

/** The numbers that name a release: one, or two below 1.0 and for the likes of Python 3.12. */
export function majorOf(version: string, hasMinorReleases = false): string {
  const [, major, minor] = /^(\d+)(?:\.(\d+))?/.exec(version) ?? [];
  if (major === undefined) return version;
  return minor !== undefined && (hasMinorReleases || major === "0") ? `${major}.${minor}` : major;
}

/** Ascending, by number. A pre-release comes before its release, and "alpha" before "beta". */
export function compareVersions(a: string, b: string): number {
  const [left = [], right = []] = [a, b].map((version) => version.toLowerCase().match(/\d+|[a-z]+/g) ?? []);
  for (let i = 0; i < Math.max(left.length, right.length); i++) {
    const order = rank(left[i]) - rank(right[i]);
    if (order !== 0) return order;
    if (rank(left[i]) === RANK_OF_WORD && left[i] !== right[i]) return compareText(left[i] ?? "", right[i] ?? "");
  }
  return compareText(a, b);
}

// Both are below any number, so that 1.0-rc comes before 1.0, and that before 1.0.1.
const RANK_OF_WORD = -2;
const RANK_OF_END = -1;

function rank(part: string | undefined): number {
  if (part === undefined) return RANK_OF_END;
  return /^\d/.test(part) ? Number(part) : RANK_OF_WORD;
}

/**
 * Perl reads a version with one dot as a decimal number, with three digits to a part: 1.31 is 1.310.0, and so later than
 * 1.302. Gives the dotted form.
 */
export function dottedPerlVersion(version: string): string {
  const [, whole, decimals] = /^(\d+)\.(\d+)$/.exec(version.replace("_", "")) ?? [];
  if (decimals === undefined) return version;
  const parts = decimals.padEnd(6, "0").match(/\d{1,3}/g) ?? [];
  return [whole, ...parts.map((part) => Number(part.padEnd(3, "0")))].join(".");
}
