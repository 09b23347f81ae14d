// Version catalogs, by the accessors that Gradle makes of their aliases.

import { plainVersion } from "../../../../base/versions.js";
import { asText, asTexts, at, entriesOf, textAt } from "../../../../formats/values.js";
import type { Files } from "../../../../tree/files.js";
import type { Versioned } from "../families.js";

export interface Catalog {
  /** "libs.ktor.core", "libs.bundles.ktor" and "libs.plugins.ktor". */
  entries: Map<string, Versioned[]>;
  /** "libs.versions.ktor", with a string literal as its value, like any other variable. */
  variables: Map<string, string>;
  plugins: Versioned[];
}

/** Takes each catalog's file, by its name. */
export async function readCatalogs(files: Files, paths: ReadonlyMap<string, string>): Promise<Catalog> {
  const catalog: Catalog = { entries: new Map(), variables: new Map(), plugins: [] };
  for (const [name, path] of paths) addCatalog(catalog, name, await files.toml(path));
  return catalog;
}

export function accessor(...parts: string[]): string {
  return parts.join(".").replace(/[-_]/g, ".");
}

function addCatalog({ entries, variables, plugins }: Catalog, catalog: string, toml: unknown): void {
  const versionOf = (written: unknown): string | undefined => {
    const ref = textAt(written, "ref");
    const value = ref === undefined ? written : at(toml, "versions", ref);
    const rich = ["prefer", "strictly", "require"].map((key) => textAt(value, key)).find(Boolean);
    return plainVersion(asText(value) ?? rich);
  };
  for (const [alias, value] of entriesOf(at(toml, "versions"))) {
    variables.set(accessor(catalog, "versions", alias), `"${versionOf(value) ?? ""}"`);
  }
  for (const [alias, value] of entriesOf(at(toml, "libraries"))) {
    const parts = (asText(value) ?? textAt(value, "module"))?.split(":");
    const [group, artifact, version] = parts ?? [textAt(value, "group"), textAt(value, "name")];
    if (!group || !artifact) continue;
    const library = { name: `${group}:${artifact}`, version: versionOf(version ?? at(value, "version")) };
    entries.set(accessor(catalog, alias), [library]);
  }
  for (const [alias, members] of entriesOf(at(toml, "bundles"))) {
    const libraries = asTexts(members).flatMap((member) => entries.get(accessor(catalog, member))?.[0] ?? []);
    entries.set(accessor(catalog, "bundles", alias), libraries);
  }
  for (const [alias, value] of entriesOf(at(toml, "plugins"))) {
    const [id, version] = (asText(value) ?? textAt(value, "id"))?.split(":") ?? [];
    if (!id) continue;
    const plugin = { name: `plugin:${id}`, version: versionOf(version ?? at(value, "version")) };
    entries.set(accessor(catalog, "plugins", alias), [plugin]);
    plugins.push(plugin);
  }
}
