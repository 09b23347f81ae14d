// Where an import path may lead: by tsconfig's `paths` and `baseUrl`, and by package.json's `imports` and `exports`.
import { memoize } from "../../base/collections.js";
import { folderOf, isAbove, resolve } from "../../base/paths.js";
import { asList, asTexts, at, entriesOf, isTable, textAt } from "../../formats/values.js";
import type { Files } from "../../tree/files.js";
import { isInReach } from "../ecosystems/included.js";
import { readManifest } from "../ecosystems/node/manifest.js";

/** A path from the scanned folder, which may lack its extension, or an import path that starts with a package's name. */
export type Destination = { path: string } | { specifier: string };

interface PathSettings {
  paths?: unknown;
  /** The folder of the file that sets `paths`. */
  folder?: string;
  baseUrl?: string;
}

const TSCONFIGS = ["tsconfig.json", "tsconfig.app.json", "tsconfig.web.json", "jsconfig.json"];

export class Aliases {
  /** `top` is the highest folder whose files may be read: the workspace's root, or the scanned folder. */
  constructor(
    readonly files: Files,
    readonly top: string,
  ) {}

  /** All that an import in `folder` may mean, the likeliest first. */
  async destinations(folder: string, written: string): Promise<Destination[]> {
    if (written.startsWith(".")) return this.#paths(folder, [written]);
    const home = this.packageFolder(folder);
    const imports = written.startsWith("#") ? at((await readManifest(this.files, home))?.data, "imports") : undefined;
    const [specifier = written] = mappedTargets(imports, written);
    if (specifier.startsWith(".")) return this.#paths(home, mappedTargets(imports, written));
    const settings = await this.#settingsIn(this.#nearest(folder, TSCONFIGS));
    return [
      ...this.#paths(settings.baseUrl ?? settings.folder, mappedTargets(settings.paths, specifier)),
      ...this.#paths(settings.baseUrl, [specifier]),
      { specifier },
    ];
  }

  /**
   * Where an alias such as "@/components/ui" leads. As in TypeScript, if its mapping leads to nothing that exists, it
   * is taken for a package's name.
   */
  async folderOfAlias(folder: string, alias: string): Promise<Destination> {
    const inside = await this.destinations(folder, `${alias}/index`);
    const all = [...inside, ...(await this.destinations(folder, alias))];
    const hasExistingParent = ({ path }: { path: string }): boolean =>
      [folderOf(path), folderOf(folderOf(path))].some((parent) => parent !== "." && this.files.kindOf(parent));
    return all.find((one) => "path" in one && hasExistingParent(one)) ?? (inside.at(-1) as Destination);
  }

  /** The paths that a subpath of the package in `folder` may mean. For dist/button.js, src/button.js is tried too. */
  async inPackage(folder: string, subpath: string): Promise<string[]> {
    const data = (await readManifest(this.files, folder))?.data;
    const exports = at(data, "exports");
    const hasSubpaths = entriesOf(exports).some(([key]) => key.startsWith("."));
    const declared = [
      ...mappedTargets(hasSubpaths ? exports : { ".": exports }, subpath ? `./${subpath}` : "."),
      ...(subpath ? [] : ["module", "main"].flatMap((field) => textAt(data, field) ?? [])),
    ];
    const sources = declared.map((target) => target.replace(/^(?:\.\/)?(?:dist|build|lib)\//, "src/"));
    return this.#paths(folder, [...declared, ...sources, subpath, `src/${subpath}`]).map(({ path }) => path);
  }

  packageFolder(folder: string): string {
    return this.#nearest(folder, ["package.json"]) ?? ".";
  }

  #nearest(folder: string, names: string[]): string | undefined {
    const candidates = isAbove(folder) ? foldersUpTo(this.top, folder) : this.files.ancestors(folder);
    return candidates.find((one) => isInReach(`${one}/`, this.top) && this.files.pick(one, ...names));
  }

  /** In a scan of apps/web, "../../apps/web/src" is shortened to "src". */
  #paths(folder: string | undefined, targets: string[]): { path: string }[] {
    const here = `${this.top}/${this.files.relative(this.top, ".")}/`;
    return targets
      .flatMap((target) => (folder === undefined ? [] : (resolve(folder, target) ?? [])))
      .map((path) => ({ path: path.startsWith(here) ? path.slice(here.length) : path }));
  }

  /** A tsconfig's own setting replaces one that it inherits through `extends`, so the first value found is kept. */
  readonly #settingsIn = memoize(async (start: string | undefined): Promise<PathSettings> => {
    const settings: PathSettings = {};
    // The loop also visits the files that it adds. A Set holds each once, so a cycle of `extends` ends.
    const queue = new Set(start === undefined ? [] : TSCONFIGS.flatMap((name) => this.files.pick(start, name) ?? []));
    for (const file of queue) {
      const data = await this.files.json(file);
      const folder = folderOf(file);
      const paths = at(data, "compilerOptions", "paths");
      const baseUrl = textAt(data, "compilerOptions", "baseUrl");
      if (paths && !settings.paths) Object.assign(settings, { paths, folder });
      if (baseUrl !== undefined) settings.baseUrl ??= resolve(folder, baseUrl);
      for (const parent of asTexts(at(data, "extends")).reverse()) {
        const path = resolve(folder, parent.endsWith(".json") ? parent : `${parent}.json`);
        if (path !== undefined && isInReach(path, this.top) && this.files.kindOf(path) === "file") queue.add(path);
      }
    }
    return settings;
  });
}

/** A folder above the scanned one and its parents, nearest first. */
function foldersUpTo(top: string, folder: string): string[] {
  const folders: string[] = [];
  for (let at = folder; at.length > top.length; at = folderOf(at)) folders.push(at);
  return [...folders, top];
}

/** Looks a name up in a table such as { "@/*": ["./src/*"] }. An exact key wins, and then the longest. */
function mappedTargets(table: unknown, name: string): string[] {
  const exact = at(table, name);
  if (exact !== undefined) return targetsOf(exact);
  const [best] = entriesOf(table)
    .map(([key, targets]) => ({ pieces: key.split("*"), targets }))
    .filter(({ pieces: [start = "", end] }) => end !== undefined && name.startsWith(start) && name.endsWith(end))
    .sort((a, b) => (b.pieces[0]?.length ?? 0) - (a.pieces[0]?.length ?? 0));
  const [start = "", end = ""] = best?.pieces ?? [];
  const matched = name.slice(start.length, name.length - end.length);
  return targetsOf(best?.targets).map((target) => target.replaceAll("*", () => matched));
}

const DEEPEST_CONDITION = 4;

/** Targets under every condition, such as "import" and "types". */
function targetsOf(value: unknown): string[] {
  let values = asList(value);
  for (let depth = 0; depth < DEEPEST_CONDITION; depth++) {
    values = values.flatMap((one) => (isTable(one) ? Object.values(one) : one));
  }
  return asTexts(values);
}
