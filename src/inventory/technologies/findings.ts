// How technologies are found, in order: clues, weighing, verification.

import { groupBy } from "../../base/collections.js";
import type { Signature } from "../../catalog/signature.js";
import { invalidOverrides } from "../../readers/overrides.js";
import type { File } from "../../tree/listing.js";
import { isAside } from "../code/zones.js";
import { type Inventory, onDemand } from "../inventory.js";
import type { Clue } from "./clue.js";
import { fileClues } from "./clues/files.js";
import { dependencyClues, scriptClues } from "./clues/manifests.js";
import { settingClues } from "./clues/settings.js";
import { SourceClues } from "./clues/source.js";
import { hintClues, layoutClues } from "./clues/structure.js";
import { type Finding, weigh } from "./weigh.js";

export type Findings = ReadonlyMap<Signature, Finding>;

export const findingsOf: (inventory: Inventory) => Promise<Findings> = onDemand(gatherFindings);

/** With a `focus`, every import of that technology is gathered, not just each package's first. */
export async function gatherFindings(inventory: Inventory, focus?: Signature): Promise<Findings> {
  const { catalog } = inventory;
  const ignored = ignoredSignatures(inventory);

  const declared = inventory.analysed.flatMap((pkg) => dependencyClues(inventory, pkg));
  const configured = [
    inventory.analysed.flatMap((pkg) => scriptClues(catalog, pkg)),
    await fileClues(inventory),
    await settingClues(inventory),
  ].flat();

  const declaredBy = groupBy(declared, (clue) => clue.owner);
  const source = new SourceClues(inventory, declaredBy, focus);
  await source.read(inventory.sources(({ zone }) => !isAside(zone)));
  let findings = weigh(catalog, [...declared, ...configured, ...source.clues], ignored);

  const examples = examplesToRead(findings, inventory);
  if (examples.length > 0) {
    await source.read(examples);
    findings = weigh(catalog, [...declared, ...configured, ...source.clues], ignored);
  }

  await verify(inventory, findings, ignored);
  return findings;
}

/**
 * Examples and fixtures are read only to learn whether a development dependency is there for them alone. Those with
 * a manifest are skipped, except that a generator's templates may import frameworks that only the generator lists.
 */
function examplesToRead(findings: ReadonlyMap<Signature, Finding>, inventory: Inventory): File[] {
  const doubted = [...findings.values()]
    .filter(({ kept }) =>
      kept.every(({ kind, signature }) => kind === "dependency" && signature.category !== "testing"),
    )
    .flatMap(({ kept }) => kept.filter(mayBeForExamples));
  const owners = new Set(doubted.map(({ owner }) => owner));
  const frameworkOwners = new Set(doubted.filter(({ signature }) => signature.role).map(({ owner }) => owner));
  return inventory.sources(({ zone, holders, isUnread }) =>
    isUnread
      ? zone === "example" && frameworkOwners.has(holders[0])
      : isAside(zone) && holders.some((pkg) => owners.has(pkg)),
  );
}

/** A go.mod does not tell what the examples need from what the product does. */
function mayBeForExamples({ dependency, owner }: Clue): boolean {
  return dependency?.scope === "development" || owner?.ecosystem.listsAllImports === true;
}

/** Adds what can only confirm a finding, or suggest one where there is none. */
async function verify(
  inventory: Inventory,
  findings: Map<Signature, Finding>,
  ignored: ReadonlySet<Signature>,
): Promise<void> {
  const kept = [...findings.values()].flatMap((finding) => finding.kept);
  for (const clue of layoutClues(inventory, kept)) findings.get(clue.signature)?.kept.push(clue);

  const found = [...findings].filter(([, finding]) => finding.kept.length > 0).map(([signature]) => signature);
  for (const [signature, hints] of groupBy(await hintClues(inventory, found), (clue) => clue.signature)) {
    if (!ignored.has(signature))
      findings.set(signature, { kept: hints, setAside: findings.get(signature)?.setAside ?? [] });
  }
}

function ignoredSignatures({ catalog, overrides }: Inventory): Set<Signature> {
  return new Set(
    overrides.ignore.map((id) => {
      const signature = catalog.byId(id);
      if (!signature) throw invalidOverrides(`"ignore" names "${id}", which is no id in \`stackprint list\``);
      return signature;
    }),
  );
}
