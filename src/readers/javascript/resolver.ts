// From an import to the source file that it means.
import { memoize } from "../../base/collections.js";
import { folderOf, join } from "../../base/paths.js";
import type { Aliases } from "./aliases.js";
import { splitSpecifier } from "./bindings.js";

/** Undefined where the import leads to none of the sources. */
export type Resolver = (importer: string, specifier: string) => Promise<string | undefined>;

const EXTENSIONS = ["tsx", "ts", "jsx", "js", "mjs", "mts"];

// An alias may be defined in a bundler's config, which is code and is not run. Nearly always, "@/" and "~/" then mean
// one of these folders.
const USUAL_ALIAS = /^[@~]\//;
const USUAL_ROOTS = ["src", "app", "."];

/** `packages` has the folder of each of the repository's own packages, by name. */
export function resolverOf(
  aliases: Aliases,
  sources: ReadonlySet<string>,
  packages: ReadonlyMap<string, string>,
): Resolver {
  function sourceAt(path: string): string | undefined {
    // TypeScript lets "./button.js" mean button.tsx.
    const stems = [path.replace(/(?:\.d)?\.[cm]?[jt]sx?$/, ""), join(path, "index")];
    const paths = stems.flatMap((stem) => EXTENSIONS.map((extension) => `${stem}.${extension}`));
    return [path, ...paths].find((one) => sources.has(one));
  }

  async function pathsOfPackage(folder: string, specifier: string): Promise<string[]> {
    if (USUAL_ALIAS.test(specifier)) {
      return USUAL_ROOTS.map((root) => join(aliases.packageFolder(folder), join(root, specifier.slice(2))));
    }
    const [name, subpath] = splitSpecifier(specifier);
    const home = packages.get(name);
    return home === undefined ? [] : aliases.inPackage(home, subpath);
  }

  const resolverIn = memoize((folder: string) =>
    memoize(async (specifier: string) => {
      for (const destination of await aliases.destinations(folder, specifier)) {
        const paths = "path" in destination ? [destination.path] : await pathsOfPackage(folder, destination.specifier);
        const found = paths.map(sourceAt).find(Boolean);
        if (found) return found;
      }
      return undefined;
    }),
  );
  return (importer, specifier) => resolverIn(folderOf(importer))(specifier);
}
