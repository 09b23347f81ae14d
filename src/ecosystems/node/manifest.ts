import { lineOf } from "../../formats/lines.js";
import { at, entriesOf, type Table, textAt } from "../../formats/values.js";
import type { Files } from "../../tree/files.js";
import { plainVersion } from "../../versions.js";
import type { Dependency, Script } from "../ecosystem.js";
import type { Workspace } from "./workspace.js";

export interface Manifest {
  file: string;
  text: string;
  /** Undefined if the file is broken. */
  data: Table | undefined;
}

// A name in several sections is taken from the first: the one that says which version is installed.
const SECTIONS = ["dependencies", "optionalDependencies", "devDependencies", "peerDependencies"];

export async function readManifest(files: Files, folder: string): Promise<Manifest | undefined> {
  const file = files.pick(folder, "package.json");
  if (file === undefined) return undefined;
  return { file, data: await files.json(file), text: (await files.text(file)) ?? "" };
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
  for (const section of SECTIONS) {
    for (const [key, written] of entriesOf(at(data, section))) {
      if (typeof written !== "string" || found.has(key)) continue;
      const { name, range } = resolveAlias(key, effectiveRange(key, written, data, workspace));
      found.set(key, {
        name,
        alias: name === key ? undefined : key,
        version: plainVersion(range),
        scope: scopeOf(data, section, key, range),
        file,
        line: () => lineOf(text, `"${section}"`, `"${key}"`),
      });
    }
  }
  return [...found.values()];
}

/** The range once catalogs and overrides have had their say. */
function effectiveRange(key: string, written: string, data: Table | undefined, workspace?: Workspace): string {
  const override = (workspace?.overrides ?? overridesOf(data)).map((table) => textAt(table, key)).find(Boolean);
  // "$name" refers back to the manifest's own range.
  const range = override === undefined || override.startsWith("$") ? written : override;
  if (!range.startsWith("catalog:")) return range;
  return workspace?.catalogRange(range.slice("catalog:".length).trim() || "default", key) ?? range;
}

/** The tables in which npm, Yarn and pnpm let a root package.json force a version. */
export function overridesOf(data: Table | undefined): unknown[] {
  return [at(data, "overrides"), at(data, "resolutions"), at(data, "pnpm", "overrides")].filter(Boolean);
}

function resolveAlias(key: string, range: string): { name: string; range: string } {
  const [, name, aliased = ""] = /^(?:npm|jsr):(@[^@]+|[a-z][^@]*)(?:@(.*))?$/i.exec(range) ?? [];
  return name === undefined ? { name: key, range: range.replace(/^(?:npm|jsr):/, "") } : { name, range: aliased };
}

function scopeOf(data: Table | undefined, section: string, key: string, range: string): Dependency["scope"] {
  // A tarball is a copy of the public package, and a folder is not.
  if (/^(?:workspace:|link:|portal:|file:|\.\.?\/)/.test(range) && !/\.(?:tgz|tar\.gz)$/.test(range)) return "local";
  if (at(data, "peerDependenciesMeta", key, "optional") === true && section === "peerDependencies")
    return "development";
  return section === "devDependencies" ? "development" : "runtime";
}

export function scriptsOf({ file, text, data }: Manifest): Script[] {
  return entriesOf(at(data, "scripts")).flatMap(([name, command]) =>
    typeof command === "string" ? [{ name, command, file, line: () => lineOf(text, '"scripts"', `"${name}"`) }] : [],
  );
}
