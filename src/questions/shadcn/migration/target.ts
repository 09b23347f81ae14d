// The base that a migration leads to, where the user names none.
import { unique } from "../../../base/collections.js";
import { BASES, isLegacyStyle } from "../bases.js";
import type { ShadcnBase } from "../report.js";
import type { ScoredProject } from "../score.js";

/** The bases that styles name. A legacy style names none: it is older than the choice of a base. */
export function styledBases(scored: readonly ScoredProject[]): ShadcnBase[] {
  return unique(scored.flatMap(({ config }) => (config?.base && !isLegacyStyle(config.style) ? [config.base] : [])));
}

/** Of the bases that styles name, or else of all, the one that most files import. A tie goes to shadcn's default. */
export function inferTarget(scored: readonly ScoredProject[]): ShadcnBase {
  const styled = styledBases(scored);
  const counted = unique(scored.flatMap((project) => project.counted));
  const filesOn = (base: ShadcnBase): number => counted.filter((found) => found.base === base).length;
  const candidates = BASES.filter((base) => styled.length === 0 || styled.includes(base));
  return candidates.reduce((best, base) => (filesOn(base) > filesOn(best) ? base : best));
}
