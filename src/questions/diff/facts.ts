// Compares toolchains, services and dependencies.
import { defined, groupBy } from "../../base/collections.js";
import type { Location, Service, ToolchainVersion, VersionKind } from "../../base/terms.js";
import type { ListedDependency } from "../../inventory/dependencies.js";
import type { Change, Changes, DependencyChange, KindedChange, PlacedChange } from "./report.js";

interface Versioned {
  version?: string;
  versionKind?: VersionKind;
}

export function versionsOf(from: Versioned, to: Versioned): KindedChange {
  return defined({
    from: from.version ?? null,
    to: to.version ?? null,
    fromKind: from.versionKind,
    toKind: to.versionKind,
  });
}

export function diffToolchains(
  base: readonly ToolchainVersion[],
  head: readonly ToolchainVersion[],
): Changes<ToolchainVersion, PlacedChange> {
  const kinded = (one: ToolchainVersion): Versioned => ({
    ...one,
    versionKind: one.kind === "minimum" ? "minimum" : "pinned",
  });
  const { changed, ...rest } = compare(base, head, ({ id, kind }) => `${id} ${kind}`);
  return { ...rest, changed: changed.map(({ from, to }) => placed(to, versionsOf(kinded(from), kinded(to)))) };
}

export function diffServices(base: readonly Service[], head: readonly Service[]): Changes<Service, PlacedChange> {
  const { changed, ...rest } = compare(base, head, ({ id }) => id);
  return { ...rest, changed: changed.map(({ from, to }) => placed(to, versionsOf(from, to))) };
}

export function diffDependencies(
  base: readonly ListedDependency[],
  head: readonly ListedDependency[],
): Changes<ListedDependency, DependencyChange> {
  const { changed, ...rest } = compare(base, head, (one) => `${one.package} ${one.purl.split(/[@?]/, 1)[0]}`);
  return {
    ...rest,
    changed: changed.map(({ from, to }) => ({ name: to.name, package: to.package, ...versionsOf(from, to) })),
  };
}

function placed({ id, file, line }: Location & { id: string }, versions: KindedChange): PlacedChange {
  return defined({ id, ...versions, file, line });
}

/**
 * One thing may be named in many places. A version that only moves to another file, or that one more place names,
 * is no change. Of the places that are left, those in the same file are paired first.
 */
function compare<T extends Location & Versioned>(
  base: readonly T[],
  head: readonly T[],
  keyOf: (item: T) => string,
): Changes<T, Change<T>> {
  const withVersion = (item: T): string => `${keyOf(item)}\0${item.version}`;
  let [removed, added] = [base, head];
  function pairBy(pairKey: (item: T) => string): Change<T>[] {
    const waiting = groupBy(removed, pairKey);
    const pairs = added.flatMap((to) => {
      const from = waiting.get(pairKey(to))?.shift();
      return from ? { from, to } : [];
    });
    const paired = new Set(pairs.flatMap(({ from, to }) => [from, to]));
    [removed, added] = [removed.filter((item) => !paired.has(item)), added.filter((item) => !paired.has(item))];
    return pairs;
  }
  pairBy((item) => `${withVersion(item)}\0${item.file}`);
  const inPlace = pairBy((item) => `${keyOf(item)}\0${item.file}`);
  pairBy(withVersion);
  const changed = [...inPlace, ...pairBy(keyOf)];
  const [before, after] = [new Set(base.map(withVersion)), new Set(head.map(withVersion))];
  return {
    added: added.filter((item) => !before.has(withVersion(item))),
    removed: removed.filter((item) => !after.has(withVersion(item))),
    changed,
  };
}
