// The dependencies that only lock files list, with the way to each, and the edges between all that are locked.
import { defined, groupBy, memoize, unique } from "../../base/collections.js";
import type { ListedDependency } from "../../base/terms.js";
import type { LockedDependency } from "../../readers/ecosystems/facts.js";
import { lackedByLock } from "../../readers/ecosystems/lock-gaps.js";
import { lockGraphOf } from "../../readers/ecosystems/lock-graph.js";
import { packageKeyOf, purlOf, releaseKeyOf } from "../../readers/ecosystems/registry.js";
import { type Inventory, onDemand } from "../inventory.js";
import type { AnalysedPackage } from "../packages/package.js";
import { type Direct, directOfPackages, runtimeFirst } from "./direct.js";
import { withoutV } from "./versions.js";

export interface Locked {
  indirect: ListedDependency[];
  /** By purl, the purls that a dependency needs. One whose lock file has no edges is not here. */
  edges: Map<string, Set<string>>;
}

export const lockedOf: (inventory: Inventory) => Promise<Locked> = onDemand(async (inventory) => {
  const directOf = await directOfPackages(inventory);
  const locked: Locked = { indirect: [], edges: new Map() };
  const lockOf = ({ ecosystem, facts, path }: AnalysedPackage): string => `${ecosystem.name} ${facts.lockFile ?? path}`;
  // The members of a workspace share one lock file, which is listed once, under the first of them: their root.
  for (const sharingLock of groupBy(inventory.analysed, lockOf).values()) {
    const first = sharingLock[0] as AnalysedPackage;
    const direct = sharingLock.flatMap((pkg) => directOf.get(pkg) ?? []);
    const entries = (await first.facts.lockedDependencies?.()) ?? [];
    addEntries(locked, first, direct, entries);
    const { lockFile, listsIndirect = lockFile !== undefined, manifests } = first.facts;
    const declared = sharingLock.map((pkg) => ({ facts: pkg.facts, direct: directOf.get(pkg) ?? [] }));
    const lacking = entries.length > 0 && (await lackedByLock(entries, declared, first.ecosystem.registry));
    if (lacking) inventory.files.diagnostics.add("no-lock", lockFile, `it is stale or cut short: it lacks ${lacking}`);
    const files = direct.map(({ listed }) => listed.file);
    if ((listsIndirect && (entries.length > 0 || !lockFile)) || files.length === 0) continue;
    const file = manifests.find((manifest) => files.includes(manifest)) ?? manifests[0] ?? files[0];
    inventory.files.diagnostics.add("no-lock", file, "no lock file that can be read lists its indirect dependencies");
  }
  return locked;
});

function addEntries(locked: Locked, pkg: AnalysedPackage, direct: Direct[], entries: LockedDependency[]): void {
  const ownPurl = memoize(({ registry = pkg.ecosystem.registry, name, version, qualifiers }: LockedDependency) =>
    purlOf(registry, name, version && withoutV(version), qualifiers),
  );
  const directByKey = new Map(direct.map(({ listed }) => [releaseKeyOf(listed.purl), listed]));
  const directFor = memoize((entry: LockedDependency) => directByKey.get(releaseKeyOf(ownPurl(entry))));
  const purlFor = (entry: LockedDependency): string => directFor(entry)?.purl ?? ownPurl(entry);

  const byKey = groupBy(entries, (entry) => releaseKeyOf(ownPurl(entry)));
  const byName = groupBy(entries, (entry) => packageKeyOf(ownPurl(entry)));
  // A stale lock file lacks the declared version, but still shows what its own version brings.
  const entriesOf = ({ listed: { purl } }: Direct): LockedDependency[] =>
    byKey.get(releaseKeyOf(purl)) ?? byName.get(packageKeyOf(purl)) ?? [];
  const shipped = direct.filter(({ listed, isOffered }) => listed.scope === "runtime" || isOffered);
  const graph = lockGraphOf(entries, unique(shipped.map(entriesOf)).flat(), unique(direct.map(entriesOf)).flat());

  const listed = entries.flatMap((entry): ListedDependency[] => {
    const purl = purlFor(entry);
    const needs = graph.needsOf(entry)?.map(purlFor);
    if (needs)
      locked.edges.set(
        purl,
        needs.reduce((all, one) => all.add(one), locked.edges.get(purl) ?? new Set<string>()),
      );
    if (directFor(entry)) return [];
    const { name, version, scope = graph.isOnlyForDevelopment(entry) ? "development" : "runtime", file, line } = entry;
    const known = version ? ({ version: withoutV(version), versionKind: "locked" } as const) : undefined;
    const way = graph.wayTo(entry).map((one) => directFor(one)?.name ?? one.name);
    const via = way.length > 0 ? way : undefined;
    return [defined({ name, purl, package: pkg.path, ...known, scope, direct: false, via, file, line })];
  });
  // A version that is installed twice is needed at run time if either copy is, and has the shorter of their ways.
  for (const copies of groupBy(listed, ({ purl }) => purl).values()) {
    const [via] = copies.flatMap(({ via }) => (via ? [via] : [])).sort((a, b) => a.length - b.length);
    locked.indirect.push({ ...(copies.sort(runtimeFirst)[0] as ListedDependency), ...(via && { via }) });
  }
}
