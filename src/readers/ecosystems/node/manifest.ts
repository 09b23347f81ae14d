import { plainVersion } from "../../../base/versions.js";
import { lineOf } from "../../../formats/lines.js";
import { asTable, asText, at, entriesOf, type Table, textAt } from "../../../formats/values.js";
import type { Files } from "../../../tree/files.js";
import type { Dependency, Script } from "../facts.js";
import type { Workspace } from "./workspace.js";

export interface Manifest {
  file: string;
  text: string;
  /** Undefined if the file is broken. */
  data: Table | undefined;
}

/** Ranges by package name. */
export type Overrides = ReadonlyMap<string, string>;

// A name in several sections is taken from the first: the one that says which version is installed.
const SECTIONS = ["dependencies", "optionalDependencies", "devDependencies", "peerDependencies"];

// Nine ranges in ten, read without the general rules.
const COMMON_RANGE = /^[\^~]?(\d+\.\d+\.\d+)$/;

export async function readManifest(files: Files, folder: string): Promise<Manifest | undefined> {
  // pnpm also reads package.yaml, which elsewhere is Haskell's.
  const file =
    files.pick(folder, "package.json") ?? (files.pick(folder, "pnpm-lock.yaml") && files.pick(folder, "package.yaml"));
  if (file === undefined) return undefined;
  const data = await (file.endsWith(".yaml") ? files.yaml(file) : files.json(file));
  return { file, data, text: (await files.text(file)) ?? "" };
}

/** A package.json with only "type" or "main" just tells Node.js how to load a folder. */
export function isPackage({ data }: Manifest): boolean {
  return !data || ["name", "scripts", "workspaces", ...SECTIONS].some((key) => at(data, key) !== undefined);
}

/** What the manifest asks for under a name, as written. */
export function rangeOf(manifest: Manifest | undefined, name: string): string | undefined {
  for (const section of SECTIONS) {
    const range = textAt(manifest?.data, section, name);
    if (range !== undefined) return range;
  }
  return undefined;
}

export function dependenciesOf({ file, text, data }: Manifest, workspace?: Workspace): Dependency[] {
  const found = new Map<string, Dependency>();
  const overrides = workspace?.overrides ?? overridesOf(data);
  for (const section of SECTIONS) {
    const ranges = asTable(at(data, section));
    for (const key in ranges) {
      const written = ranges[key];
      if (typeof written !== "string" || found.has(key)) continue;
      const { name, range } = resolveAlias(key, effectiveRange(key, written, overrides, workspace));
      found.set(key, {
        name,
        alias: name === key ? undefined : key,
        version: COMMON_RANGE.exec(range)?.[1] ?? plainVersion(range),
        scope: scopeOf(data, section, key, range),
        file,
        line: () => lineOf(text, `"${section}"`, `"${key}"`),
      });
    }
  }
  return [...found.values()];
}

/** The range once catalogs and overrides have had their say. */
function effectiveRange(key: string, written: string, overrides: Overrides, workspace?: Workspace): string {
  const range = overrides.get(key) ?? written;
  if (!range.startsWith("catalog:")) return range;
  return workspace?.catalogRange(range.slice("catalog:".length).trim() || "default", key) ?? range;
}

/** The ranges that npm, Yarn and pnpm let a root force, in its package.json or in pnpm's own file. */
export function overridesOf(data: Table | undefined, pnpm?: Table): Overrides {
  const tables = [at(data, "overrides"), at(data, "resolutions"), at(data, "pnpm", "overrides"), at(pnpm, "overrides")];
  // "$name" refers back to the manifest's own range.
  const isRange = (entry: [string, unknown]): entry is [string, string] => /^[^$]/.test(asText(entry[1]) ?? "");
  return new Map(tables.flatMap(entriesOf).filter(isRange));
}

function resolveAlias(key: string, range: string): { name: string; range: string } {
  if (!range.includes(":")) return { name: key, range };
  // Yarn's "patch:name@npm%3A1.2.3#file" is that version with a change applied.
  const patched = /^patch:@?[^@]+@(?:npm(?:%3A|:))?(?:%5E|~|\^)?([\w.-]+)#/.exec(range)?.[1];
  if (patched) return { name: key, range: patched };
  const [, name, aliased = ""] = /^(?:npm|jsr):(@[^@]+|[a-z][^@]*)(?:@(.*))?$/i.exec(range) ?? [];
  return name === undefined ? { name: key, range: range.replace(/^(?:npm|jsr):/, "") } : { name, range: aliased };
}

function scopeOf(data: Table | undefined, section: string, key: string, range: string): Dependency["scope"] {
  // A tarball is a copy of the public package, and a folder is not.
  if (/^(?:workspace:|link:|portal:|file:|\.\.?\/)/.test(range) && !/\.(?:tgz|tar\.gz)$/.test(range)) return "local";
  if (section === "dependencies" || section === "optionalDependencies") return "runtime";
  // A library needs its peers, and lists them for development too.
  const isPeer = at(data, "peerDependencies", key) !== undefined;
  return isPeer && at(data, "peerDependenciesMeta", key, "optional") !== true ? "runtime" : "development";
}

export function scriptsOf({ file, text, data }: Manifest): Script[] {
  return entriesOf(at(data, "scripts")).flatMap(([name, command]) =>
    typeof command === "string" ? [{ name, command, file, line: () => lineOf(text, '"scripts"', `"${name}"`) }] : [],
  );
}
