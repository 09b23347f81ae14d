import type { OwnTechnology } from "../base/terms.js";
import type { Inventory } from "../inventory/inventory.js";
import type { Overrides } from "../readers/overrides.js";
import type { Files } from "../tree/files.js";
import { openTree } from "../tree/open.js";

export interface RepositoryOptions {
  /** Globs of files and folders to leave out, from the scanned folder. */
  exclude?: readonly string[];
  /** A git revision to read in place of the work tree. */
  ref?: string;
}

export interface ScanOptions extends RepositoryOptions {
  /** Count docs, examples and fixtures too. */
  all?: boolean;
  /** A team's own technologies: the path of a JSON file, or what such a file holds. */
  catalog?: string | { technologies: readonly OwnTechnology[] };
}

/** Takes the inventory of a repository and passes it to `ask`. `given` is used in place of its stackprint.json. */
export function withInventory<T>(
  path: string,
  options: ScanOptions,
  ask: (inventory: Inventory) => Promise<T>,
  given?: Overrides,
): Promise<T> {
  async function take(files: Files, overrides: Overrides): Promise<T> {
    const { takeInventory } = await import("../decisions/kinds/index.js");
    const hasOwn = options.catalog !== undefined || overrides.technologies.length > 0;
    const catalog = hasOwn
      ? await (await import("./own-catalog.js")).catalogWith(options.catalog, overrides)
      : undefined;
    return ask(await takeInventory(files, { catalog, overrides, all: options.all }));
  }
  return withRepository(path, options, take, given);
}

/** Opens a repository, passes its files to `ask`, and closes it again. */
export async function withRepository<T>(
  path: string,
  options: RepositoryOptions,
  ask: (files: Files, overrides: Overrides) => Promise<T>,
  given?: Overrides,
): Promise<T> {
  // While git lists the files, the code that reads them is loaded: in the CLI, the whole engine.
  const [tree, { readOverrides }, { firstPartyFiles }] = await Promise.all([
    openTree(path, options.ref),
    import("../readers/overrides.js"),
    import("../tree/first-party.js"),
  ]);
  try {
    const overrides = given ?? (await readOverrides(tree));
    const globs = [...overrides.exclude, ...(options.exclude ?? [])];
    return await ask(await firstPartyFiles(tree, globs), overrides);
  } finally {
    tree.close();
  }
}
