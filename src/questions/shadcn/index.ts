import { type RepositoryOptions, withInventory } from "../open.js";
import type { ShadcnReport } from "./report.js";

export interface ShadcnOptions extends RepositoryOptions {
  /** Ask shadcn's own CLI too. That downloads code and obeys the project's .npmrc: probe only what you trust. */
  probe?: boolean;
}

/** Which base the shadcn/ui components at `path` are built on. Rejects if the folder or the revision is unusable. */
export function detectShadcn(path = ".", options: ShadcnOptions = {}): Promise<ShadcnReport> {
  return withInventory(path, { exclude: options.exclude, ref: options.ref }, async (inventory) => {
    const { examineShadcn } = await import("./examine.js");
    if (!options.probe) return examineShadcn(inventory);
    const { probe } = await import("./probe.js");
    return examineShadcn(inventory, (config, runner) =>
      probe(inventory.files, { path, ref: options.ref }, config, runner),
    );
  });
}
