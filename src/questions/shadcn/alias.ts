// Where an import alias leads, by tsconfig's `paths` or package.json's `imports`.

import { folderOf, resolve } from "../../base/paths.js";
import { asTexts, at, entriesOf, textAt } from "../../formats/values.js";
import { isInReach } from "../../readers/ecosystems/included.js";
import { readManifest } from "../../readers/ecosystems/node/manifest.js";
import type { Files } from "../../tree/files.js";

/** A path from the scanned folder, or an import path that starts with a package's name. */
export type Destination = { path: string } | { specifier: string };

const TSCONFIGS = ["tsconfig.json", "tsconfig.app.json", "jsconfig.json"];

/** `top` is the highest folder whose files may be read: the workspace's root, or the scanned folder. */
export async function followAlias(files: Files, folder: string, alias: string, top: string): Promise<Destination> {
  const imports = at((await readManifest(files, folder))?.data, "imports");
  const specifier = mapped(imports, alias) ?? alias;
  const path = specifier.startsWith(".") ? resolve(folder, specifier) : await byTsconfig(files, folder, specifier, top);
  // As in TypeScript, a mapping that leads nowhere leaves the name to the packages.
  return path !== undefined && files.kindOf(folderOf(path)) ? { path } : { specifier };
}

/** The first `paths` met decides, as one that a file sets replaces any that it inherits. */
async function byTsconfig(files: Files, folder: string, alias: string, top: string): Promise<string | undefined> {
  // A Set visits what is added on the way, and each file once, so a circle of `extends` ends.
  const queue = new Set(TSCONFIGS.flatMap((name) => files.pick(folder, name) ?? []));
  for (const file of queue) {
    const data = await files.json(file);
    const paths = at(data, "compilerOptions", "paths");
    if (paths) {
      const target = mapped(paths, alias);
      const base = resolve(folderOf(file), textAt(data, "compilerOptions", "baseUrl") ?? ".");
      return target === undefined || base === undefined ? undefined : resolve(base, target);
    }
    for (const parent of asTexts(at(data, "extends")).reverse()) {
      const path = resolve(folderOf(file), parent.endsWith(".json") ? parent : `${parent}.json`);
      if (path !== undefined && isInReach(path, top) && files.kindOf(path) === "file") queue.add(path);
    }
  }
  return undefined;
}

/** Looks a folder's alias up in a table such as { "@/*": ["./src/*"] }. The longest key wins. */
function mapped(table: unknown, alias: string): string | undefined {
  const inside = `${alias}/`;
  const [best] = entriesOf(table)
    .map(([key, targets]) => ({ start: key.includes("*") ? key.slice(0, key.indexOf("*")) : `${key}/`, targets }))
    .filter(({ start }) => inside.startsWith(start))
    .sort((a, b) => b.start.length - a.start.length);
  const [target] = asTexts(best?.targets);
  const star = target?.indexOf("*") ?? -1;
  return target === undefined || star < 0 ? target : target.slice(0, star) + inside.slice(best?.start.length);
}
