import { unique } from "../../base/collections.js";
import type { Files } from "../../tree/files.js";
import type { Judged } from "./score.js";

/**
 * The overruled dependencies that nothing needs. An import that does not count still needs its package, and in docs,
 * examples and MDX a mention is enough to keep one.
 */
export async function unusedPackages(files: Files, projects: readonly Judged[]): Promise<string[]> {
  const unused = new Set(projects.flatMap(({ overruled }) => overruled.map(({ name }) => name)));
  for (const { uses } of projects) for (const name of uses.flatMap((use) => use.packages)) unused.delete(name);
  for (const path of unused.size > 0 ? unique(projects.flatMap(({ asides }) => asides)) : []) {
    const text = await files.source(path);
    for (const name of unused) if (text?.includes(`"${name}`) || text?.includes(`'${name}`)) unused.delete(name);
    if (unused.size === 0) break;
  }
  return [...unused].sort();
}
