// Findings as the report shows them: for each package, and for the repository as a whole.

import { append, compareText, defined, groupBy, unique } from "../../base/collections.js";
import { depthOf } from "../../base/paths.js";
import type { Evidence, Scope, Technology } from "../../base/terms.js";
import { compareVersions } from "../../base/versions.js";
import type { Signature } from "../../catalog/signature.js";
import { scopeDecider } from "../../decisions/scope/index.js";
import { type KnownVersion, versionOf } from "../../inventory/dependencies/versions.js";
import { type Inventory, onDemand } from "../../inventory/inventory.js";
import type { AnalysedPackage } from "../../inventory/packages/package.js";
import { CLUE_KINDS, type Clue } from "../../inventory/technologies/clue.js";
import { findingsOf } from "../../inventory/technologies/findings.js";
import { ownTechnologies } from "../../inventory/technologies/own-technologies.js";
import { confidenceOf, type Finding } from "../../inventory/technologies/weigh.js";

const EVIDENCE_PER_KIND = { repository: 3, package: 1 };

const FIRM_KINDS = ["locked", "pinned"] as const;

const UNRANKED = Number.MAX_SAFE_INTEGER;

export interface Technologies {
  /** In the catalogue's order. */
  overall: Technology[];
  byPackage: Map<AnalysedPackage, Technology[]>;
}

export const technologiesOf: (inventory: Inventory) => Promise<Technologies> = onDemand(async (inventory) =>
  describeFindings(inventory, await findingsOf(inventory)),
);

export async function describeFindings(
  inventory: Inventory,
  findings: ReadonlyMap<Signature, Finding>,
  signatures: Iterable<Signature> = findings.keys(),
): Promise<Technologies> {
  const decideScope = await scopeDecider(inventory, findings);
  const overall: Technology[] = [];
  const byPackage = new Map<AnalysedPackage, Technology[]>();
  for (const signature of inventory.catalog.inOrder(signatures)) {
    const clues = findings.get(signature)?.kept ?? [];
    if (clues.length === 0) continue;
    const byOwner = groupBy(clues, (clue) => clue.owner);
    const versions = await versionsOf(inventory, signature, byOwner);
    const atRoots = new Map([...versions].map(([{ path }, version]) => [path, version]));
    for (const [owner, own] of byOwner) {
      if (!owner) continue;
      // A member may use what only its workspace's root declares.
      const version = versions.get(owner) ?? atRoots.get(owner.facts.workspace ?? owner.path);
      const technology = describe(decideScope(own).value, own, version ? [version] : []);
      append(byPackage, owner, { ...technology, evidence: evidenceOf(own, EVIDENCE_PER_KIND.package) });
    }
    // A script's older copy of a framework is not the version that the product uses.
    const scope = decideScope(clues).value;
    const leading = [...versions].flatMap(([owner, version]) =>
      decideScope(byOwner.get(owner) ?? []).value === scope ? version : [],
    );
    // Evidence of that scope comes first, so that the Dockerfile is shown before a compose file for tests.
    const ofScope = clues.filter((clue) => decideScope([clue]).value === scope);
    overall.push({
      ...describe(scope, clues, [...versions.values()], leading),
      evidence: evidenceOf(clues, EVIDENCE_PER_KIND.repository, new Set(ofScope)),
    });
  }
  return { overall, byPackage };
}

async function versionsOf(
  inventory: Inventory,
  signature: Signature,
  byOwner: Map<Clue["owner"], Clue[]>,
): Promise<Map<AnalysedPackage, KnownVersion>> {
  const isDeclared = [...byOwner.values()].some((clues) => clues.some(({ rank }) => rank !== undefined));
  const versions = new Map<AnalysedPackage, KnownVersion>();
  // What a library's own lock file holds of it is an earlier release, which some tool needs.
  if (!isDeclared && ownTechnologies(inventory).has(signature)) return versions;
  for (const [owner, clues] of byOwner) {
    const version =
      owner &&
      (await (isDeclared ? declaredVersion(inventory, owner, clues) : indirectVersion(inventory, owner, signature)));
    if (version) versions.set(owner, version);
  }
  return versions;
}

async function declaredVersion(
  inventory: Inventory,
  pkg: AnalysedPackage,
  clues: Clue[],
): Promise<KnownVersion | undefined> {
  // A gem's floor for Rails is its gemspec's "railties", not the "rails" that its Gemfile installs for development.
  const isSpare = ({ dependency }: Clue): number =>
    Number(
      dependency?.scope === "development" &&
        !clues.some((one) => one.dependency?.name === dependency.name && one.dependency.scope !== "development"),
    );
  const ranked = clues
    .filter(({ rank }) => rank !== undefined)
    .sort((a, b) => isSpare(a) - isSpare(b) || Number(a.rank) - Number(b.rank));
  for (const { dependency } of ranked) {
    const version = dependency && (await versionOf(inventory, pkg, dependency));
    if (version) return version;
  }
  return undefined;
}

/** What comes in through another package, as Vue does through Nuxt, has its version in the lock file only. */
async function indirectVersion(
  inventory: Inventory,
  pkg: AnalysedPackage,
  signature: Signature,
): Promise<KnownVersion | undefined> {
  const { path, facts, ecosystem } = pkg;
  const name = signature.packages?.[ecosystem.registry.id]?.[0];
  if (name === undefined || name.endsWith("*")) return undefined;
  // With "vite": "npm:other@0.2", what the lock file holds under that name is the other package.
  const { holders } = inventory.placeOf({ folder: path });
  if (holders.some((pkg) => pkg.facts.dependencies.some(({ alias }) => alias === name))) return undefined;
  return versionOf(inventory, pkg, { name, scope: "runtime", file: facts.manifests[0] ?? "", line: () => undefined });
}

/** `leading` are those of the versions that the main one is taken from. */
function describe(
  scope: Scope,
  clues: Clue[],
  versions: KnownVersion[],
  leading = versions,
): Omit<Technology, "evidence"> {
  const { signature } = clues[0] as Clue;
  const { id, name, category, role } = signature;
  const all = commonestFirst(versions.length > 0 ? versions : clues.flatMap(({ tag }) => tag ?? []));
  const main = commonestFirst(leading)[0] ?? all[0];
  const others = all
    .filter(({ version }) => version !== main?.version)
    .sort((a, b) => compareVersions(b.version, a.version));
  return defined({
    id,
    name,
    category,
    role,
    ...main,
    ...(others.length > 0 && {
      otherVersions: others.map(({ version }) => version),
      otherVersionKinds: others.map(({ versionKind }) => versionKind),
    }),
    variant:
      unique(clues.flatMap(({ variant }) => variant ?? []))
        .sort()
        .join(" and ") || undefined,
    confidence: confidenceOf(signature, clues),
    scope,
  });
}

/** The version that most use (the higher on a tie), and then the others from the highest. Each has its firmest kind. */
function commonestFirst(versions: readonly KnownVersion[]): KnownVersion[] {
  const groups = [...groupBy(versions, ({ version }) => version)].sort(([a], [b]) => compareVersions(b, a));
  const [commonest] = groups.toSorted(([, a], [, b]) => b.length - a.length);
  return unique(commonest ? [commonest, ...groups] : []).map(([version, same]) => ({
    version,
    versionKind: FIRM_KINDS.find((kind) => same.some(({ versionKind }) => versionKind === kind)) ?? "minimum",
  }));
}

/** The strongest kinds first; within a kind, the clues in `first`, the package that gives the version and the files nearest the top. */
export function evidenceOf(clues: readonly Clue[], perKind: number, first: ReadonlySet<Clue> = new Set()): Evidence[] {
  const evidence: Evidence[] = [];
  for (const clue of clues.toSorted((a, b) => strongestFirst(a, b, first))) {
    const last = evidence.at(-1);
    const isRepeat = last?.kind === clue.kind && last.file === clue.file && last.detail === clue.detail;
    if (!isRepeat && evidence[evidence.length - perKind]?.kind !== clue.kind) evidence.push(toEvidence(clue));
  }
  return evidence;
}

function strongestFirst(a: Clue, b: Clue, first: ReadonlySet<Clue>): number {
  return (
    CLUE_KINDS.indexOf(a.kind) - CLUE_KINDS.indexOf(b.kind) ||
    Number(first.has(b)) - Number(first.has(a)) ||
    (a.rank ?? UNRANKED) - (b.rank ?? UNRANKED) ||
    depthOf(a.file) - depthOf(b.file) ||
    compareText(a.file, b.file) ||
    compareText(a.detail, b.detail)
  );
}

export function toEvidence({ kind, file, line, detail }: Clue): Evidence {
  return defined({ kind, file, line: line?.(), detail });
}
