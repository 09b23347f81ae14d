import { UsageError } from "../../base/errors.js";
import { OVERRIDES_FILE } from "../../readers/overrides.js";
import { detectShadcn } from "../shadcn/index.js";
import type { ShadcnReport } from "../shadcn/report.js";
import { detectStack } from "../stack/index.js";
import type { StackReport } from "../stack/report.js";
import { diffStacks } from "./index.js";
import type { StackDiff } from "./report.js";

/** Compares the folder at `base` with the same folder at `head`, or in the work tree. */
export async function diffRevisions(path: string, base: string, head?: string): Promise<StackDiff> {
  // One after the other, so that where both are wrong the error is always the first one's.
  const before = await readSide(path, base);
  const after = await readSide(path, head);
  return diffStacks(before.stack, after.stack, { shadcn: { base: before.shadcn, head: after.shadcn } });
}

async function readSide(path: string, ref: string | undefined): Promise<{ stack: StackReport; shadcn: ShadcnReport }> {
  try {
    const [stack, shadcn] = await Promise.all([detectStack(path, { ref }), detectShadcn(path, { ref })]);
    return { stack, shadcn };
  } catch (error) {
    // The work tree's copy may be fine, so say which one is meant.
    const isOldOverrides = ref !== undefined && error instanceof UsageError && error.message.startsWith(OVERRIDES_FILE);
    throw isOldOverrides ? new UsageError(`${ref}:${error.message}`) : error;
  }
}
