// Deno projects declare dependencies in an import map, or in a deps.ts that re-exports them.

import { groupBy } from "../../../base/collections.js";
import { join, resolve } from "../../../base/paths.js";
import { lineAt, lineOf } from "../../../formats/lines.js";
import { blankComments, SYNTAX } from "../../../formats/syntax.js";
import { asText, at, entriesOf, textAt } from "../../../formats/values.js";
import type { Files } from "../../../tree/files.js";
import type { Dependency } from "../facts.js";
import { mayInclude } from "../included.js";
import type { Config } from "./config.js";
import { parseSpecifier } from "./specifier.js";

const DEPS_MODULES = {
  "deps.ts": "runtime",
  "dev_deps.ts": "development",
  "test_deps.ts": "development",
  "deps_test.ts": "development",
} as const;

export async function readDependencies(
  files: Files,
  folder: string,
  config: Config | undefined,
): Promise<Dependency[]> {
  const map = importMapFile(files, folder, config);
  const modules = [folder, join(folder, "src")].flatMap((at) =>
    Object.entries(DEPS_MODULES).map(([name, scope]) => reexports(files, files.pick(at, name), scope)),
  );
  const all = (await Promise.all([mappedImports(files, map), ...modules])).flat();
  // One package often has several entries: "preact" and "preact/", or a line for each of its modules.
  return [...groupBy(all, ({ name, alias }) => `${name} ${alias}`).values()].flatMap((same) => same.slice(0, 1));
}

/** Imports in deno.json itself outrank the file that it names. With neither, a flag such as --import-map names one. */
function importMapFile(files: Files, folder: string, config: Config | undefined): string | undefined {
  if (config && at(config.data, "imports") !== undefined) return config.file;
  const written = textAt(config?.data, "importMap");
  if (!config || written === undefined) return files.pick(folder, "import_map.json");
  const path = resolve(folder, written);
  return mayInclude(files, config.file, path) ? path : undefined;
}

async function mappedImports(files: Files, file: string | undefined): Promise<Dependency[]> {
  if (file === undefined) return [];
  const text = (await files.text(file)) ?? "";
  return entriesOf(at(await files.json(file), "imports")).flatMap(([key, value]): Dependency[] => {
    const target = asText(value) ?? "";
    const imported = key.replace(/\/$/, "");
    const line = (): number | undefined => lineOf(blankComments(text, SYNTAX.c), '"imports"', `"${key}"`);
    const specified = parseSpecifier(target);
    if (!specified) return /^\.\.?\//.test(target) ? [{ name: imported, scope: "local", file, line }] : [];
    const isRenamed = !`${imported}/`.startsWith(`${specified.name}/`);
    // An import map has no section for tests, so any entry may be there only for them.
    return [{ ...specified, alias: isRenamed ? imported : undefined, scope: "development", file, line }];
  });
}

async function reexports(files: Files, file: string | undefined, scope: Dependency["scope"]): Promise<Dependency[]> {
  if (file === undefined) return [];
  const code = blankComments((await files.text(file)) ?? "", SYNTAX.javascript);
  return [...code.matchAll(/\b(?:from|import) ?["']([^"'\s]+)/g)].flatMap(({ 1: specifier = "", index }) => {
    const specified = parseSpecifier(specifier);
    return specified ? [{ ...specified, scope, file, line: () => lineAt(code, index) }] : [];
  });
}
