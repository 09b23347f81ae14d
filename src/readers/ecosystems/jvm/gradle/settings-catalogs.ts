// The version catalogs of a settings script: those in TOML files, and those that the script itself writes out.
import { folderOf, join, nameOf, resolve } from "../../../../base/paths.js";
import type { Files } from "../../../../tree/files.js";
import { mayFollow } from "../../included.js";
import type { Statement } from "../statements.js";
import { evaluate, type LookUp } from "../variables.js";
import { settingsIn } from "./scripts.js";

/** A catalog's name, and its content in the shape of libs.versions.toml. */
export type NamedCatalog = [name: string, content: unknown];

/** `library("ktor", "io.ktor", "ktor-io").versionRef("ktor")`, and the same for a version, a plugin or a bundle. */
const ENTRY = /^(version|library|plugin|bundle)\(([^)]*)\)(?:\s*\.(version|versionRef)\(([^)]*)\))?/;
const ARGUMENT = /"[^"\n]*"|'[^'\n]*'|\b(?!listOf\b)\w[\w.]*/g;

export async function catalogsIn(
  files: Files,
  root: string,
  settings: readonly Statement[],
  lookUp: LookUp,
): Promise<NamedCatalog[]> {
  const catalogs: NamedCatalog[] = [];
  for (const [name, path] of catalogFiles(files, root, settings)) catalogs.push([name, await files.toml(path)]);
  return [...catalogs, ...writtenCatalogs(settings, lookUp)];
}

function catalogFiles(files: Files, root: string, settings: readonly Statement[]): [string, string][] {
  const paths = new Map([["libs", join(root, "gradle/libs.versions.toml")]]);
  for (const { text, parent, file } of settings) {
    const written = /\bfrom ?\(? ?files\(["'](?:\$\{?rootDir\}?\/)?([^"']+\.toml)["']/.exec(text)?.[1];
    const path = written && resolve(root, written);
    const name = path && catalogName(parent);
    if (!name || !path) continue;
    // An included build shares the catalog of the build around it.
    const isShared = nameOf(folderOf(path)) === "gradle" && settingsIn(files, folderOf(folderOf(path)));
    if (isShared || mayFollow(files, file, path)) paths.set(name, path);
  }
  return [...paths].filter(([, path]) => files.kindOf(path) === "file");
}

function writtenCatalogs(settings: readonly Statement[], lookUp: LookUp): NamedCatalog[] {
  const valuesIn = (list = ""): (string | undefined)[] =>
    (list.match(ARGUMENT) ?? []).map((one) => evaluate(one, lookUp));
  const catalogs = new Map<string, Record<string, Record<string, unknown>>>();
  for (const { text, parent } of settings) {
    const [, kind, list, setter, setTo] = ENTRY.exec(text) ?? [];
    const name = kind && catalogName(parent);
    const [alias, ...values] = valuesIn(list);
    if (!name || !alias) continue;
    const [given] = valuesIn(setTo);
    const version = setter === "versionRef" ? { ref: given } : given;
    const [section, entry] = entryOf(kind, values, version);
    const catalog = catalogs.get(name) ?? {};
    catalogs.set(name, catalog);
    catalog[section] ??= Object.create(null) as Record<string, unknown>;
    catalog[section][alias] = entry;
  }
  return [...catalogs];
}

function entryOf(kind: string, values: (string | undefined)[], version: unknown): [section: string, entry: unknown] {
  if (kind === "version") return ["versions", values[0]];
  if (kind === "bundle") return ["bundles", values];
  if (kind === "plugin") return ["plugins", { id: values[0], version }];
  return ["libraries", { module: values.join(":"), version }];
}

/** From the statement that opens its block: `create("libs")` or `libs`. */
function catalogName(opening: Statement | undefined): string | undefined {
  return /(\w+)["')]*$/.exec(opening?.text.slice(-100) ?? "")?.[1];
}
