// Decides each technology's scope, for the repository and for each package.
import { groupBy, memoize } from "../../base/collections.js";
import type { Scope } from "../../base/terms.js";
import type { Signature } from "../../catalog/signature.js";
import { composeFilesOf } from "../../inventory/automation/containers.js";
import type { Inventory } from "../../inventory/inventory.js";
import type { Clue } from "../../inventory/technologies/clue.js";
import type { Finding } from "../../inventory/technologies/weigh.js";
import { classify, type Decision, type Reason } from "../decision.js";
import { SCOPE_RULES } from "./rules.js";

const STRONGEST_FIRST: readonly Scope[] = ["product", "optional", "support"];

/** Gives the scope that some clues of one technology show: all of them, or those of one package. */
export type ScopeDecider = (clues: readonly Clue[]) => Decision<Scope> & { value: Scope };

export async function scopeDecider(
  inventory: Inventory,
  findings: ReadonlyMap<Signature, Finding>,
): Promise<ScopeDecider> {
  const cluesOf = (signature: Signature): Clue[] => findings.get(signature)?.kept ?? [];
  const byOwner = memoize((signature: Signature) => groupBy(cluesOf(signature), ({ owner }) => owner));
  const composeFiles = await composeFilesOf(inventory);
  const onlyServices = new Map(
    composeFiles.filter((one) => !one.services.some(({ isBuilt }) => isBuilt)).map((one) => [one.path, one]),
  );
  const texts = new Map<Clue, string | undefined>();
  for (const clue of [...findings.keys()].filter(({ hostsPages }) => hostsPages).flatMap(cluesOf)) {
    texts.set(clue, clue.dependency || clue.kind === "script" ? "" : await inventory.files.source(clue.file));
  }
  const rankOf = (clue: Clue): number => STRONGEST_FIRST.indexOf(decisionOf(clue).value as Scope);
  const clientsOf = memoize((signature: Signature) =>
    cluesOf(signature)
      .filter(({ kind }) => kind === "dependency" || kind === "import")
      .sort((a, b) => rankOf(a) - rankOf(b)),
  );

  const decisionOf: (clue: Clue) => Decision<Scope> = memoize((clue: Clue) => {
    const { signature, owner } = clue;
    const own = byOwner(signature).get(owner) ?? [];
    const subject = {
      inventory,
      clue,
      clues: own,
      declared: own.flatMap(({ dependency }) => dependency ?? []),
      text: texts.get(clue),
      onlyServices,
      clientScope: () =>
        clientsOf(signature)
          .slice(0, 1)
          .map((one) => decisionOf(one).value)[0],
      scopeOf: (other: Signature) =>
        decide((byOwner(other).get(owner) ?? []).filter(({ impliedBy }) => !impliedBy)).value,
    };
    return classify(subject, SCOPE_RULES);
  });

  const decide: ScopeDecider = (clues) => {
    // A script's call and a folder's layout only confirm that a technology is there.
    const telling = clues.filter(({ kind }) => kind !== "script" && kind !== "structure");
    const byScope = groupBy(telling.length > 0 ? telling : clues, (clue) => decisionOf(clue).value);
    const [value = "support", ...weaker] = STRONGEST_FIRST.filter((scope) => byScope.has(scope));
    const reasonsFor = (scope: Scope): Reason[] =>
      (byScope.get(scope) ?? []).slice(0, 1).flatMap((clue) =>
        decisionOf(clue)
          .because()
          .map((reason) => ({ ...reason, line: clue.line?.() })),
      );
    return {
      value,
      because: () => reasonsFor(value),
      rejected: () => weaker.flatMap((scope) => reasonsFor(scope).map((reason) => ({ ...reason, value: scope }))),
    };
  };
  return decide;
}
