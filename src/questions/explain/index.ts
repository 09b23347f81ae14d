// Why one technology is reported, or why not.

import { defined } from "../../base/collections.js";
import { UsageError } from "../../base/errors.js";
import { offerNearest } from "../../base/nearest.js";
import type { Confidence, Diagnostic, Evidence, Location, Scope, VersionKind } from "../../base/terms.js";
import type { Catalog } from "../../catalog/catalog.js";
import type { Names, Signature } from "../../catalog/signature.js";
import type { Reason } from "../../decisions/decision.js";
import { takeInventory } from "../../decisions/kinds/index.js";
import { scopeDecider } from "../../decisions/scope/index.js";
import type { Clue } from "../../inventory/technologies/clue.js";
import { gatherFindings } from "../../inventory/technologies/findings.js";
import { withInventory } from "../open.js";
import { normalizeName } from "../query/vocabulary.js";
import type { StackOptions } from "../stack/index.js";
import { describeFindings, evidenceOf, toEvidence } from "../stack/technologies.js";
import { DECISION_SUBJECTS } from "./decision.js";

interface ScopeReason extends Partial<Location> {
  rule: string;
  message: string;
}

export interface Explanation {
  schemaVersion: 1;
  id: string;
  name: string;
  reported: boolean;
  version?: string;
  versionKind?: VersionKind;
  confidence?: Confidence;
  scope?: Scope;
  /** The rule that gave the scope. */
  because?: ScopeReason[];
  /** The weaker scopes that some of its evidence has. */
  rejected?: (ScopeReason & { value: Scope })[];
  /** All of it, where the stack report has a few of each kind. */
  evidence: Evidence[];
  setAside: (Evidence & { reason: string })[];
  lookedFor: string[];
  diagnostics: Diagnostic[];
}

export async function explain(id: string, path = ".", options: StackOptions = {}): Promise<Explanation> {
  return withInventory(path, options, async (inventory) => {
    const { files, catalog, overrides } = inventory;
    const signature = signatureNamed(catalog, id);
    const findings = await gatherFindings(inventory, signature);
    const finding = findings.get(signature) ?? { kept: [], setAside: [] };
    const [technology] = (await describeFindings(inventory, findings, [signature])).overall;
    const scope = technology && (await scopeDecider(inventory, findings))(finding.kept);
    const diagnostics = files.diagnostics.sorted();

    // A clue that is found only with --all lies in docs, an example or a fixture.
    const withAll = options.all ? undefined : await takeInventory(files, { catalog, overrides, all: true });
    const everywhere = withAll && (await gatherFindings(withAll, signature)).get(signature);
    const keyOf = ({ kind, file, detail }: Clue): string => `${kind}\0${file}\0${detail}`;
    const seen = new Set([...finding.kept, ...finding.setAside.map(({ clue }) => clue)].map(keyOf));
    const onlyWithAll = (everywhere?.kept ?? []).filter((clue) => !seen.has(keyOf(clue)) && clue.kind !== "structure");
    const reason = "it lies in docs, an example or a fixture, which count only with --all";

    return defined({
      schemaVersion: 1,
      id: signature.id,
      name: signature.name,
      reported: technology !== undefined,
      version: technology?.version,
      versionKind: technology?.versionKind,
      confidence: technology?.confidence,
      scope: scope?.value,
      because: scope?.because().map(shown),
      rejected: scope?.rejected().map((one) => ({ ...shown(one), value: one.value })),
      evidence: evidenceOf(finding.kept, Number.POSITIVE_INFINITY),
      setAside: [...finding.setAside, ...onlyWithAll.map((clue) => ({ clue, reason }))].map((aside) => ({
        ...toEvidence(aside.clue),
        reason: aside.reason,
      })),
      lookedFor: lookedFor(catalog, signature),
      diagnostics,
    });
  });
}

function shown({ rule, file, line }: Reason): ScopeReason {
  return defined({ rule: rule.name, message: rule.says, file, line });
}

/** By id, or by name as people type it: "Next.js" is nextjs. */
function signatureNamed(catalog: Catalog, text: string): Signature {
  const wanted = normalizeName(text);
  const found =
    catalog.byId(text) ??
    catalog.all().find(({ id, name }) => normalizeName(id) === wanted || normalizeName(name) === wanted);
  if (found) return found;
  const near = catalog
    .all()
    .filter(({ id }) => wanted.length > 1 && normalizeName(id).startsWith(wanted))
    .slice(0, 3);
  const otherwise = "`stackprint list` has the ids; or give a job such as test, ecosystem, or package:FOLDER";
  const hint =
    near.length > 0
      ? `did you mean ${near.map(({ id }) => id).join(" or ")}?`
      : offerNearest(text, [...DECISION_SUBJECTS, ...catalog.all().map(({ id }) => id)], otherwise);
  throw new UsageError(`unknown technology or job "${text}": ${hint}`);
}

function lookedFor(catalog: Catalog, signature: Signature): string[] {
  const line = (label: string, items: readonly string[] = []): string[] =>
    items.length > 0 ? [`${label}: ${items.join(", ")}`] : [];
  const byRegistry = (label: string, names: Names = {}): string[] =>
    Object.entries(names).flatMap(([registry, list]) => line(`${registry} ${label}`, list));
  const impliedBy = catalog
    .all()
    .filter(({ implies }) => implies?.includes(signature.id))
    .map(({ name }) => name);
  return [
    ...byRegistry("packages", signature.packages),
    ...byRegistry("drivers and plugins", signature.companions),
    ...byRegistry("features", signature.features),
    ...byRegistry("imports", signature.imports),
    ...line("code", signature.usage && [signature.usage.shows]),
    ...line("files", [...(signature.files ?? []), ...(signature.config ?? []), ...(signature.fileTypes ?? [])]),
    ...line(
      "settings",
      signature.settings?.map(({ shows }) => shows),
    ),
    ...line("container images", signature.images),
    ...line("programs in scripts", signature.programs),
    ...line(
      "structure",
      signature.layouts?.map(({ shows }) => shows),
    ),
    ...line("implied by", impliedBy),
  ];
}
