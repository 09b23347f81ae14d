// The whole job of moving a mixed project to one base.
import { compareText, unique } from "../../../base/collections.js";
import type { Inventory } from "../../../inventory/inventory.js";
import { BASES } from "../bases.js";
import { type BaseImport, primitiveOfModule } from "../imports.js";
import type { ShadcnBase, ShadcnMigration, ShadcnPrimitive } from "../report.js";
import type { ScoredProject } from "../score.js";
import { projectsOf } from "../signals.js";
import { notMentionedElsewhere } from "../unused.js";
import { findCallSites } from "./call-sites.js";
import { lackingIn, planPrimitives } from "./primitives.js";

type Scores = Record<ShadcnBase, number>;

export async function planMigration(
  inventory: Inventory,
  scored: readonly ScoredProject[],
  scores: Scores,
): Promise<ShadcnMigration> {
  // A UI package's imports are among those of every app that uses it.
  const counted = unique(scored.flatMap((project) => project.counted));
  const target = chooseTarget(scored, counted, scores);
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
      unneeded.map(({ name }) => name),
    ),
  };
}

/**
 * The base to move to. A style of Base UI or React Aria decides, since it was chosen on purpose; a Radix style is often
 * just not changed yet. Otherwise it is the base that most files import. Base UI's files count double, as it is
 * shadcn's default and where most moves lead.
 */
function chooseTarget(scored: readonly ScoredProject[], counted: BaseImport[], scores: Scores): ShadcnBase {
  const [styled, rival] = unique(scored.flatMap(({ config, hasStaleStyle }) => (!hasStaleStyle && config?.base) || []));
  if (styled && styled !== "radix" && !rival) return styled;
  const weight = (base: ShadcnBase): number =>
    counted.filter((found) => found.base === base).length * (base === "base" ? 2 : 1);
  return BASES.toSorted((a, b) => weight(b) - weight(a) || scores[b] - scores[a])[0] as ShadcnBase;
}

/** What a file still imports afterwards. An import that does not count, such as the stock Combobox, has no plan. */
function packagesKept({ packages }: BaseImport, plan: ShadcnPrimitive[] | undefined): string[] {
  if (!plan) return packages;
  const staying = plan.filter(({ stays }) => stays).map(({ name }) => name);
  return packages.filter((name) => {
    const primitive = primitiveOfModule(name, "");
    return primitive === undefined ? staying.length > 0 : staying.includes(primitive);
  });
}
