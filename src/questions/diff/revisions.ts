import { isDeepStrictEqual } from "node:util";
import { UsageError } from "../../base/errors.js";
import type { ListedDependency } from "../../base/terms.js";
import { directDependencies } from "../../inventory/dependencies/index.js";
import { OVERRIDES_FILE, type Overrides } from "../../readers/overrides.js";
import { mergeBase } from "../../tree/history.js";
import { withInventory } from "../open.js";
import type { CatalogContent } from "../own-catalog.js";
import { examineShadcn } from "../shadcn/examine.js";
import type { ShadcnReport } from "../shadcn/report.js";
import { stackOf } from "../stack/answer.js";
import type { StackReport } from "../stack/report.js";
import { diffDependencies } from "./facts.js";
import { diffStacks } from "./index.js";
import type { StackDiff } from "./report.js";
import { Blind, newlyUnread } from "./unread.js";

interface Side {
  stack: StackReport;
  shadcn: ShadcnReport;
  dependencies: ListedDependency[];
  overrides: Overrides;
}

/** Compares the folder at `base` with the same folder at `head`, or in the work tree. `base` may be "A...B". */
export async function diffRevisions(
  path: string,
  base: string,
  head?: string,
  catalog?: CatalogContent,
): Promise<StackDiff> {
  const [from, to] = await revisionsOf(path, base, head);
  // One after the other, so that where both are wrong the error is always the first one's.
  const before = await readSide(path, from, catalog);
  const after = await readSide(path, to, catalog);
  const { diagnostics, ...changes } = diffStacks(before.stack, after.stack, {
    shadcn: { base: before.shadcn, head: after.shadcn },
  });
  const keys = Object.keys({ ...before.overrides, ...after.overrides }) as (keyof Overrides)[];
  return {
    ...changes,
    dependencies: diffDependencies(
      before.dependencies,
      after.dependencies,
      new Blind(newlyUnread(before.stack, after.stack)),
    ),
    overrides: keys.filter((key) => !isDeepStrictEqual(before.overrides[key], after.overrides[key])),
    diagnostics,
  };
}

/** As in git, a side of "A...B" that is left out is HEAD. */
async function revisionsOf(path: string, base: string, head?: string): Promise<[string, string | undefined]> {
  const [one, other] = base.split("...", 2);
  if (other === undefined) return [base, head];
  if (head !== undefined) throw new UsageError(`${base} names both revisions, so ${head} is one too many`);
  return [await mergeBase(path, one || "HEAD", other || "HEAD"), other || "HEAD"];
}

async function readSide(path: string, ref: string | undefined, catalog?: CatalogContent): Promise<Side> {
  try {
    return await withInventory(path, { ref, catalog }, async (inventory) => ({
      dependencies: await directDependencies(inventory),
      stack: await stackOf(inventory),
      shadcn: await examineShadcn(inventory),
      overrides: inventory.overrides,
    }));
  } catch (error) {
    // The work tree's stackprint.json may be fine, so the error says which revision's is broken.
    const isOldOverrides = ref !== undefined && error instanceof UsageError && error.message.startsWith(OVERRIDES_FILE);
    throw isOldOverrides ? new UsageError(`${ref}:${error.message}`) : error;
  }
}
