// Compares toolchains, services and dependencies.
import { defined, groupBy } from "../../base/collections.js";
import type { ListedDependency, Location, Service, ToolchainVersion, VersionKind } from "../../base/terms.js";
import { purlTypeOf } from "../query/facts.js";
import type { Change, Changes, DependencyChange, KindedChange, PlacedChange } from "./report.js";
import type { Blind } from "./unread.js";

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
  blind: Blind,
): Changes<ToolchainVersion, PlacedChange> {
  const withVersionKind = (one: ToolchainVersion): Versioned => ({
    ...one,
    versionKind: one.kind === "minimum" ? "minimum" : "pinned",
  });
  const { changed, ...rest } = compare(
    base,
    head,
    ({ id, kind }) => `${id} ${kind}`,
    (one) => blind.toFile(one),
  );
  return {
    ...rest,
    changed: changed.map(({ from, to }) => changeAt(to, versionsOf(withVersionKind(from), withVersionKind(to)))),
  };
}

export function diffServices(
  base: readonly Service[],
  head: readonly Service[],
  blind: Blind,
): Changes<Service, PlacedChange> {
  const { changed, ...rest } = compare(
    base,
    head,
    ({ id }) => id,
    (one) => blind.toFile(one),
  );
  return { ...rest, changed: changed.map(({ from, to }) => changeAt(to, versionsOf(from, to))) };
}

export function diffDependencies(
  base: readonly ListedDependency[],
  head: readonly ListedDependency[],
  blind: Blind,
): Changes<ListedDependency, DependencyChange> {
  const keyOf = (one: ListedDependency): string => `${one.package} ${one.purl.split(/[@?]/, 1)[0]}`;
  const isUnknownNow = (one: ListedDependency): boolean =>
    blind.toFact(one, `${one.direct ? "dependencies" : "indirect"}:${purlTypeOf(one)}`);
  const { changed, ...rest } = compare(base, head, keyOf, isUnknownNow);
  return {
    ...rest,
    changed: changed
      .filter(({ from }) => !blind.toFact(from, `versions:${purlTypeOf(from)}`))
      .map(({ from, to }) => ({ name: to.name, package: to.package, ...versionsOf(from, to) })),
  };
}

function changeAt({ id, file, line }: Location & { id: string }, versions: KindedChange): PlacedChange {
  return defined({ id, ...versions, file, line });
}

/**
 * One thing, such as Node.js, may be named in many files. It is no change if a version only moves to another file, or
 * if one more file names it. Old and new entries are paired in four rounds, and what is left was added or removed.
 */
function compare<T extends Location & Versioned>(
  base: readonly T[],
  head: readonly T[],
  keyOf: (item: T) => string,
  isUnknownNow: (item: T) => boolean,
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
  pairBy((item) => `${withVersion(item)}\0${item.file}`); // Unchanged.
  const changedInPlace = pairBy((item) => `${keyOf(item)}\0${item.file}`);
  pairBy(withVersion); // Only moved.
  const changed = [...changedInPlace, ...pairBy(keyOf)];
  const [before, after] = [new Set(base.map(withVersion)), new Set(head.map(withVersion))];
  return {
    added: added.filter((item) => !before.has(withVersion(item))),
    removed: removed.filter((item) => !after.has(withVersion(item)) && !isUnknownNow(item)),
    changed: changed.filter(({ from }) => !isUnknownNow(from)),
  };
}
