// Decides each technology's scope, for the repository and for each package.
import { groupBy, memoize } from "../../base/collections.js";
import type { Scope } from "../../base/terms.js";
import { isDeployment, type Signature } from "../../catalog/signature.js";
import { composeFilesOf } from "../../inventory/automation/containers.js";
import type { Inventory } from "../../inventory/inventory.js";
import type { Clue } from "../../inventory/technologies/clue.js";
import type { Findings } from "../../inventory/technologies/findings.js";
import { classify, type Decision, type Reason } from "../decision.js";
import { SCOPE_RULES } from "./rules.js";
import type { Use } from "./use.js";

const STRONGEST_FIRST: readonly Scope[] = ["product", "optional", "support"];

/** Gives the scope that some clues of one technology show: all of them, or those of one package. */
export type ScopeDecider = (clues: readonly Clue[]) => Decision<Scope> & { value: Scope };

export async function scopeDecider(inventory: Inventory, findings: Findings): Promise<ScopeDecider> {
  const cluesOf = (signature: Signature): Clue[] => findings.get(signature)?.kept ?? [];
  const byOwner = memoize((signature: Signature) => groupBy(cluesOf(signature), ({ owner }) => owner));
  const declaredIn = memoize((clues: readonly Clue[]) => clues.flatMap(({ dependency }) => dependency ?? []));
  const composeFiles = new Map((await composeFilesOf(inventory)).map((one) => [one.path, one]));
  const ormClues = [...findings.keys()].filter(({ category }) => category === "orm").flatMap(cluesOf);
  const ormOfFile = new Map(ormClues.filter(({ kind }) => kind === "config").map((clue) => [clue.file, clue]));
  const texts = new Map<Clue, string | undefined>();
  const needingText = [...findings.keys()].filter(({ hostsPages, category }) => hostsPages || category === "container");
  for (const clue of needingText.flatMap(cluesOf)) {
    if (clue.kind === "file" || clue.kind === "config") texts.set(clue, await inventory.files.source(clue.file));
  }
  const clientScope = memoize((signature: Signature) => {
    const clients = cluesOf(signature).filter(({ kind }) => kind === "dependency" || kind === "import");
    return clients.length > 0 ? decide(clients).value : undefined;
  });

  const decisionOf = memoize((clue: Clue): Decision<Scope> => {
    const { signature, owner, dependency, file } = clue;
    const clues = byOwner(signature).get(owner) ?? [];
    const orm = ormOfFile.get(file);
    const use: Use = {
      inventory,
      clue,
      clues,
      declared: dependency ? [dependency] : declaredIn(clues),
      text: texts.get(clue),
      compose: composeFiles.get(file),
      source:
        clue.impliedBy ??
        (clue.kind === "config" && signature.category === "database" && orm?.owner === owner
          ? orm?.signature
          : undefined),
      clientScope,
      importScope() {
        const isImport = (one: Clue): boolean => one.kind === "import" && one.owner === owner;
        const isImported = clues.some(isImport) || findings.get(signature)?.setAside.some((one) => isImport(one.clue));
        return isImported ? decide(clues.filter(isImport)).value : undefined;
      },
      scopeOf: (other) => decide((byOwner(other).get(owner) ?? []).filter(({ impliedBy }) => !impliedBy)).value,
    };
    return classify(use, SCOPE_RULES);
  });

  function decide(clues: readonly Clue[]): ReturnType<ScopeDecider> {
    // A script's call, a folder's layout and the settings file of a server that a container runs only confirm it.
    const isServer = clues.some(({ isImage, signature }) => isImage && isDeployment(signature));
    const telling = clues.filter(({ kind, line }) => kind !== "script" && kind !== "structure" && (!isServer || line));
    const byScope = groupBy(telling.length > 0 ? telling : clues, (clue) => decisionOf(clue).value);
    const [value = "support", ...weaker] = STRONGEST_FIRST.filter((scope) => byScope.has(scope));
    function reasonsFor(scope: Scope): (Reason & { value: Scope })[] {
      const clue = byScope.get(scope)?.[0];
      const reasons = clue ? decisionOf(clue).because() : [];
      return reasons.map((reason) => ({ ...reason, file: clue?.file, line: clue?.line?.(), value: scope }));
    }
    return { value, because: () => reasonsFor(value), rejected: () => weaker.flatMap(reasonsFor) };
  }
  return decide;
}
