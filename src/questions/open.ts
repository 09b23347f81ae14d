import { type IsTestHost, withoutSecrets } from "../base/secrets.js";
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

/**
 * Takes the inventory of a repository, and gives what `ask` makes of it, without secrets. Every answer about a repository
 * comes through here. `given` is used in place of its stackprint.json.
 */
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
    const inventory = await takeInventory(files, { catalog, overrides, all: options.all });
    const result = await ask(inventory);
    // Few results hold a secret. Only for those is CI asked which hosts are its own services.
    return withoutSecrets(result) === result ? result : withoutSecrets(result, await serviceHostsOf(inventory));
  }
  return withRepository(path, options, take, given);
}

async function serviceHostsOf(inventory: Inventory): Promise<IsTestHost> {
  const jobs = await (await import("../inventory/automation/ci.js")).ciJobsOf(inventory);
  const hosts = new Set(jobs.flatMap(({ services }) => services.flatMap(({ hosts }) => hosts)));
  return (host) => hosts.has(host);
}

/** Opens a repository, passes its files to `ask`, and closes it again. */
async function withRepository<T>(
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
