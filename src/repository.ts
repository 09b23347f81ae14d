import { compileGlobs } from "./formats/glob.js";
import { type Overrides, readOverrides } from "./overrides.js";
import { Files } from "./tree/files.js";
import { openTree } from "./tree/open.js";

export interface RepositoryOptions {
  /** Globs of files and folders to leave out, from the scanned folder. */
  exclude?: readonly string[];
  /** A git revision to read in place of the work tree. */
  ref?: string;
}

/** Opens a repository for one question, and closes it again. */
export async function withRepository<T>(
  path: string,
  options: RepositoryOptions,
  ask: (files: Files, overrides: Overrides) => Promise<T>,
): Promise<T> {
  const tree = await openTree(path, options.ref);
  try {
    const overrides = await readOverrides(tree);
    const globs = [...overrides.exclude, ...(options.exclude ?? [])];
    const isExcluded = globs.length > 0 ? await compileGlobs(globs) : undefined;
    return await ask(new Files(tree, isExcluded), overrides);
  } finally {
    tree.close();
  }
}
