import { unique } from "../../../base/collections.js";
import type { ShadcnMigration, ShadcnPrimitive } from "../report.js";

/** An import whose primitives have no names, such as `export *`, moves too. */
export function hasWorkLeft({ primitives }: { primitives: readonly ShadcnPrimitive[] }): boolean {
  return primitives.length === 0 || primitives.some(({ stays }) => !stays);
}

export function filesToMove({ target, files }: Pick<ShadcnMigration, "target" | "files">): string[] {
  return unique(files.filter((entry) => entry.base !== target && hasWorkLeft(entry)).map(({ file }) => file));
}

/** All that is left on another base has no counterpart, so there is nothing to migrate. */
export function isMixedByNeed(migration: ShadcnMigration): boolean {
  return migration.stays.length > 0 && filesToMove(migration).length === 0;
}
