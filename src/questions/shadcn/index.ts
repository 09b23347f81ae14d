import { UsageError } from "../../base/errors.js";
import { type RepositoryOptions, withInventory } from "../open.js";
import { BASES } from "./bases.js";
import type { ShadcnBase, ShadcnReport } from "./report.js";

export interface ShadcnOptions extends RepositoryOptions {
  /** Ask shadcn's own CLI too. That downloads code and obeys the project's .npmrc: probe only what you trust. */
  probe?: boolean;
  /** Plan a migration to this base, also from a project that is all on one other. */
  to?: ShadcnBase;
}

/** Which base the shadcn/ui components at `path` are built on. Rejects if the folder or the revision is unusable. */
export async function detectShadcn(path = ".", options: ShadcnOptions = {}): Promise<ShadcnReport> {
  const { exclude, ref, to } = options;
  if (to !== undefined && !BASES.includes(to)) throw new UsageError(`"to" must be one of ${BASES.join(", ")}`);
  return withInventory(path, { exclude, ref }, async (inventory) => {
    const { examineShadcn } = await import("./examine.js");
    if (!options.probe) return examineShadcn(inventory, { to });
    const { probe } = await import("./probe.js");
    return examineShadcn(inventory, {
      to,
      probe: (config, runner) => probe(inventory.files, { path, ref }, config, runner),
    });
  });
}
