// What shows a lock file to be stale or cut short, although it can be parsed.
import type { ListedDependency } from "../../base/terms.js";
import type { LockedDependency, PackageFacts } from "./facts.js";
import { canonicalName, type Registry } from "./registry.js";

interface Declarer {
  facts: PackageFacts;
  direct: readonly { listed: ListedDependency; isOffered: boolean }[];
}

/** A dependency that one of the lock file's packages declares, or that an entry needs, and that has no entry. */
export async function lackedByLock(
  entries: readonly LockedDependency[],
  packages: readonly Declarer[],
  registry: Registry,
): Promise<string | undefined> {
  const names = new Set(entries.map(({ name }) => canonicalName(registry, name)));
  for (const { facts, direct } of packages) {
    const unlocked = direct.filter(({ listed }) => !names.has(canonicalName(registry, listed.name)));
    for (const { listed, isOffered } of unlocked)
      if (await facts.mustBeLocked?.({ ...listed, isOffered })) return listed.name;
  }
  return entries.find(({ lacks }) => lacks)?.lacks;
}
