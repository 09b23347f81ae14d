// Deno projects declare dependencies in an import map, or in a deps.ts that re-exports them.

import { groupBy } from "../../../base/collections.js";
import { folderOf, isAbove, join, resolve } from "../../../base/paths.js";
import { lineFinder } from "../../../formats/lines.js";
import { blankComments, SYNTAX } from "../../../formats/syntax.js";
import { asText, at, entriesOf, textAt } from "../../../formats/values.js";
import type { Files } from "../../../tree/files.js";
import type { Dependency } from "../facts.js";
import { nearestFile } from "../folders.js";
import { mayInclude } from "../included.js";
import { type Manifest, manifestIn } from "../keyed-manifest.js";
import { parseSpecifier } from "./specifier.js";

const DEPS_MODULES = {
  "deps.ts": "runtime",
  "dev_deps.ts": "development",
  "test_deps.ts": "development",
  "deps_test.ts": "development",
} as const;

/** `root` is the folder of its workspace, if it has one. */
export async function readDependencies(
  files: Files,
  folder: string,
  config?: Manifest,
  root?: string,
): Promise<Dependency[]> {
  const map = importMapFile(files, folder, config, root);
  // An import map has no section for tests, so a library (which has `exports`) also maps what only its tests need.
  const mapScope = at(config?.data, "exports") === undefined ? "runtime" : "development";
  const modules = [folder, join(folder, "src")].flatMap((at) =>
    Object.entries(DEPS_MODULES).map(([name, scope]) => reexports(files, files.pick(at, name), scope)),
  );
  const all = (await Promise.all([mappedImports(files, map, mapScope), ...modules])).flat();
  // One package often has several entries: "preact" and "preact/", or a line for each of its modules.
  return [...groupBy(all, ({ name, alias }) => `${name} ${alias}`).values()].flatMap((same) => same.slice(0, 1));
}

/**
 * deno.json if it has `imports`, else the file that its `importMap` names, else import_map.json, which projects pass to
 * --import-map.
 */
function importMapFile(files: Files, folder: string, config?: Manifest, root?: string): string | undefined {
  if (config && at(config.data, "imports") !== undefined) return config.file;
  const written = textAt(config?.data, "importMap");
  if (!config || written === undefined) return files.pick(folder, "import_map.json");
  const path = resolve(folder, written);
  return mayInclude(files, config.file, path, root) ? path : undefined;
}

async function mappedImports(
  files: Files,
  file: string | undefined,
  scope: Dependency["scope"],
): Promise<Dependency[]> {
  if (file === undefined) return [];
  const { data, lineOf } = await manifestIn(files, file);
  return entriesOf(at(data, "imports")).flatMap(([key, value]): Dependency[] => {
    const target = asText(value) ?? "";
    const imported = key.replace(/\/$/, "");
    const line = (): number | undefined => lineOf("imports", key);
    if (/^\.\.?\//.test(target)) {
      return [
        {
          name: imported,
          scope: "local",
          isShipped: scope === "runtime",
          folder: packageHolding(files, resolve(folderOf(file), target)),
          file,
          line,
        },
      ];
    }
    const specified = parseSpecifier(target);
    if (!specified) return [];
    const isRenamed = !`${imported}/`.startsWith(`${specified.name}/`);
    return [{ ...specified, alias: isRenamed ? imported : undefined, scope, file, line }];
  });
}

/** An import map points at a package's files, not at its folder. */
function packageHolding(files: Files, path: string | undefined): string | undefined {
  if (path === undefined || isAbove(path)) return path;
  const manifest = nearestFile(files, files.ancestors(path), "deno.json", "deno.jsonc", "package.json");
  return manifest === undefined ? path : folderOf(manifest);
}

async function reexports(files: Files, file: string | undefined, scope: Dependency["scope"]): Promise<Dependency[]> {
  if (file === undefined) return [];
  const code = blankComments((await files.text(file)) ?? "", SYNTAX.javascript);
  const lineAt = lineFinder(code);
  return [...code.matchAll(/\b(?:from|import) ?["']([^"'\s]+)/g)].flatMap(({ 1: specifier = "", index }) => {
    const specified = parseSpecifier(specifier);
    const line = lineAt(index);
    return specified ? [{ ...specified, scope, file, line: () => line }] : [];
  });
}
