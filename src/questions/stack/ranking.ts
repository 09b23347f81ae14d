// What to show first, where not all fits.

import { groupBy, unique } from "../../base/collections.js";
import type { Scope, Technology } from "../../base/terms.js";
import type { Package, StackReport } from "./report.js";

/** A report that an earlier release saved has no scopes. */
export function isOfProduct({ scope = "product" }: { scope?: Scope }): boolean {
  return scope === "product";
}

export function frameworksOf({ technologies = [] }: Package): Technology[] {
  return technologies.filter((one) => one.role && one.confidence !== "LOW" && isOfProduct(one));
}

/** What to name beside a package: a desktop toolkit or game engine, which has no role, and its frameworks. */
export function frameworksAndToolkitsOf(one: Package): Technology[] {
  const toolkits = (one.technologies ?? []).filter((one) => one.category === "desktop" && isOfProduct(one));
  return unique([...toolkits, ...frameworksOf(one)]);
}

/**
 * Sorts packages for a list that may be cut: in turn one of those with most code, and one of those that most others
 * use. Counts are rounded to a power of two, so that one more file seldom changes a committed brief.
 */
export function byImportance(packages: readonly Package[]): Package[] {
  const users = groupBy(
    packages.flatMap(({ dependsOn = [] }) => dependsOn),
    (path) => path,
  );
  const size = ({ sourceFiles = 0 }: Package): number => magnitude(sourceFiles);
  const usage = ({ path }: Package): number => magnitude(users.get(path)?.length ?? 0);
  const bySize = packages.toSorted(
    (a, b) => size(b) - size(a) || usage(b) - usage(a) || frameworksOf(b).length - frameworksOf(a).length,
  );
  // Only packages with two or more users count as widely used. Their size counts too, or a package of shared lint
  // settings would come first.
  const weight = (one: Package): number => 2 * usage(one) + size(one);
  const byUse = bySize.filter((one) => usage(one) > 1).sort((a, b) => weight(b) - weight(a));
  return unique(bySize.flatMap((one, i) => [one, ...byUse.slice(i, i + 1)]));
}

function magnitude(count: number): number {
  return count === 0 ? 0 : Math.floor(Math.log2(count)) + 1;
}

/** Those with a role first, and among equals those of the main ecosystem. */
export function frameworksFirst({ technologies, packages, ecosystem }: StackReport): Technology[] {
  const leading = packages.filter((one) => one.kind === "main" && one.ecosystem === ecosystem);
  const ids = new Set(leading.flatMap((one) => one.technologies ?? []).map(({ id }) => id));
  return technologies.toSorted(
    (a, b) => Number(!a.role) - Number(!b.role) || Number(ids.has(b.id)) - Number(ids.has(a.id)),
  );
}
