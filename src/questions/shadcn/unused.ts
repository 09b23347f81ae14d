import { unique } from "../../base/collections.js";
import type { Files } from "../../tree/files.js";
import type { ShadcnMigration } from "./report.js";
import type { ScoredProject } from "./score.js";
import { projectsOf } from "./signals.js";

/**
 * The dependencies that do not score and that nothing imports. An import that does not count still needs its package,
 * and a migration needs its target's.
 */
export function unusedPackages(
  files: Files,
  scored: readonly ScoredProject[],
  migration: ShadcnMigration | undefined,
): Promise<string[]> {
  const imported = new Set(scored.flatMap(({ imports }) => imports.flatMap(({ packages }) => packages)));
  const overruled = scored.flatMap((one) => one.overruled).filter(({ base }) => base !== migration?.target);
  const candidates = overruled.map(({ name }) => name);
  return notMentionedElsewhere(
    files,
    scored,
    candidates.filter((name) => !imported.has(name)),
  );
}

/**
 * Those of `packages` that docs, examples and MDX do not mention, sorted. A mention there is enough to keep a package.
 */
export async function notMentionedElsewhere(
  files: Files,
  scored: readonly ScoredProject[],
  packages: string[],
): Promise<string[]> {
  let left = unique(packages);
  for (const { path } of projectsOf(scored).flatMap(({ unscored }) => unscored)) {
    if (left.length === 0) break;
    const text = (await files.source(path)) ?? "";
    left = left.filter(
      (name) => ![`"${name}"`, `'${name}'`, `"${name}/`, `'${name}/`].some((one) => text.includes(one)),
    );
  }
  return left.sort();
}
