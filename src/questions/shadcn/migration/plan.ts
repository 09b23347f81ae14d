// The whole job of moving a project to one base.
import { compareText, unique } from "../../../base/collections.js";
import type { Inventory } from "../../../inventory/inventory.js";
import { borrowerOf } from "../counting.js";
import { type BaseImport, primitiveOfModule } from "../imports.js";
import type { ShadcnBase, ShadcnMigration, ShadcnPrimitive } from "../report.js";
import type { ScoredProject } from "../score.js";
import { projectsOf } from "../signals.js";
import { notMentionedElsewhere } from "../unused.js";
import { findCallSites } from "./call-sites.js";
import { lackingIn, planPrimitives } from "./primitives.js";

export async function planMigration(
  inventory: Inventory,
  scored: readonly ScoredProject[],
  target: ShadcnBase,
): Promise<ShadcnMigration> {
  // A UI package's imports are among those of every app that uses it.
  const counted = unique(
    scored.flatMap(({ counted, imports }) => [...counted, ...imports.filter((one) => stopsBeingStock(one, target))]),
  );
  const others = counted.filter(({ base }) => base !== target);
  const keptBases = new Set(others.filter((found) => lackingIn(target, found).length > 0).map(({ base }) => base));
  const planned = new Map(counted.map((found) => [found, planPrimitives(found, target, keptBases.has(found.base))]));
  const files = [...planned]
    .map(([{ file, line, base }, primitives]) => ({ file, line, base, primitives }))
    .sort((a, b) => Number(a.base === target) - Number(b.base === target) || compareText(a.file, b.file));
  const remaining = unique(others.map(({ file }) => file)).length;

  const needed = new Set(
    scored.flatMap(({ imports }) => imports.flatMap((one) => packagesKept(one, planned.get(one)))),
  );
  const unneeded = scored.flatMap(({ dependencies }) =>
    dependencies.filter(({ base, name }) => base !== target && !needed.has(name)),
  );
  return {
    target,
    done: unique(counted.map(({ file }) => file)).length - remaining,
    remaining,
    files,
    ...(await findCallSites(inventory, projectsOf(scored), { target, files })),
    stays: unique(others.flatMap((found) => lackingIn(target, found))).sort(compareText),
    remove: await notMentionedElsewhere(
      inventory.files,
      scored,
      unneeded.map(({ name, alias = name }) => alias),
    ),
  };
}

/** Base UI's Combobox is stock beside Radix, but would make a mix beside React Aria. */
function stopsBeingStock(found: BaseImport, target: ShadcnBase): boolean {
  return found.base !== target && (borrowerOf(found) ?? target) !== target;
}

/**
 * What a file still imports afterwards: each package, unless the plan replaces all that the file takes from it. An
 * import that does not count, such as the stock Combobox, has no plan, and `export *` names nothing to replace.
 */
function packagesKept({ packages }: BaseImport, plan: ShadcnPrimitive[] = []): string[] {
  const replaced = plan.filter(({ stays }) => !stays).map(({ name }) => name);
  return packages.filter((name) => {
    const primitive = primitiveOfModule(name, "");
    return primitive === undefined ? plan.length === 0 || replaced.length < plan.length : !replaced.includes(primitive);
  });
}
