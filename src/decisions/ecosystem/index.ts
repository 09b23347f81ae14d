// Decides the main ecosystem.
import type { Inventory } from "../../inventory/inventory.js";
import type { AnalysedPackage } from "../../inventory/packages/package.js";
import { choose, type Decision, type Reason } from "../decision.js";
import { type Candidate, findCandidates } from "./candidates.js";
import { NAMED_IN_OVERRIDES, ONLY_CANDIDATE, PREFERENCES, VETOES } from "./rules.js";

/** `main` are the packages that no rule has shown to be anything else. */
export async function decideEcosystem(
  inventory: Inventory,
  main: ReadonlySet<AnalysedPackage>,
): Promise<Decision<Candidate>> {
  const isNamed = inventory.overrides.ecosystem !== undefined;
  const rules = isNamed
    ? { vetoes: [], preferences: [NAMED_IN_OVERRIDES] }
    : { vetoes: VETOES, preferences: PREFERENCES };
  const decision = choose(await findCandidates(inventory, main), rules);
  function because(): Reason[] {
    const reasons = decision.because();
    const rule = isNamed ? NAMED_IN_OVERRIDES : ONLY_CANDIDATE;
    return decision.value && reasons.length === 0 ? [{ rule, ...rule.detail?.(decision.value) }] : reasons;
  }
  return { ...decision, because };
}
