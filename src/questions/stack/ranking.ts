// What to show first, where not all fits.

import { groupBy, unique } from "../../base/collections.js";
import type { Technology } from "../../base/terms.js";
import type { Package, StackReport } from "./report.js";

export function frameworksOf({ technologies = [] }: Package): Technology[] {
  return technologies.filter(({ role, confidence }) => role && confidence !== "LOW");
}

/** What to name beside a package: a desktop toolkit or game engine, which has no role, and its frameworks. */
export function highlightsOf(one: Package): Technology[] {
  const toolkits = (one.technologies ?? []).filter(({ category }) => category === "desktop");
  return unique([...toolkits, ...frameworksOf(one)]);
}

/**
 * Takes turns between the packages that hold most code and those that most others use. Counts are compared by their
 * power of two, so that one more file seldom changes a committed brief.
 */
export function mostTelling(packages: readonly Package[]): Package[] {
  const users = groupBy(
    packages.flatMap(({ dependsOn = [] }) => dependsOn),
    (path) => path,
  );
  const size = ({ sourceFiles = 0 }: Package): number => magnitude(sourceFiles);
  const use = ({ path }: Package): number => magnitude(users.get(path)?.length ?? 0);
  const bySize = packages.toSorted(
    (a, b) => size(b) - size(a) || use(b) - use(a) || frameworksOf(b).length - frameworksOf(a).length,
  );
  // Nearly every package has one user. Size counts here too, or shared lint settings would come first.
  const reach = (one: Package): number => 2 * use(one) + size(one);
  const byUse = bySize.filter((one) => use(one) > 1).sort((a, b) => reach(b) - reach(a));
  return unique(bySize.flatMap((one, i) => [one, ...byUse.slice(i, i + 1)]));
}

function magnitude(count: number): number {
  return count === 0 ? 0 : Math.floor(Math.log2(count)) + 1;
}

/** Those with a role first, and among equals those of the main ecosystem. */
export function leadingFirst({ technologies, packages, ecosystem }: StackReport): Technology[] {
  const leading = packages.filter((one) => one.kind === "main" && one.ecosystem === ecosystem);
  const ids = new Set(leading.flatMap((one) => one.technologies ?? []).map(({ id }) => id));
  return technologies.toSorted(
    (a, b) => Number(!a.role) - Number(!b.role) || Number(ids.has(b.id)) - Number(ids.has(a.id)),
  );
}
