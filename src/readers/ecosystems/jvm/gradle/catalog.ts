// Version catalogs, by the accessors that Gradle makes of their aliases.

import { asText, asTexts, at, entriesOf, textAt } from "../../../../formats/values.js";
import type { Requirement } from "../../facts.js";
import { indexProviders, type Providers } from "../families.js";
import { mavenRequirement, type Versioned } from "../versions.js";
import type { NamedCatalog } from "./settings-catalogs.js";

export interface Catalog {
  /** "libs.ktor.core", "libs.bundles.ktor" and "libs.plugins.ktor". */
  entries: Map<string, Versioned[]>;
  /** "libs.versions.ktor", with a string literal as its value, like any other variable. */
  variables: Map<string, string>;
  plugins: Providers;
}

export function mergeCatalogs(catalogs: readonly NamedCatalog[]): Catalog {
  const merged = { entries: new Map<string, Versioned[]>(), variables: new Map<string, string>() };
  for (const [name, content] of catalogs) addCatalog(merged, name, content);
  const plugins = [...merged.entries.values()].flat().filter(({ name }) => name.startsWith("plugin:"));
  return { ...merged, plugins: indexProviders(plugins) };
}

export function accessor(...parts: string[]): string {
  return parts.join(".").replace(/[-_]/g, ".");
}

function addCatalog({ entries, variables }: Omit<Catalog, "plugins">, catalog: string, toml: unknown): void {
  const versionOf = (written: unknown): Requirement => {
    const ref = textAt(written, "ref");
    const value = ref === undefined ? written : at(toml, "versions", ref);
    const rich = ["prefer", "strictly", "require"].map((key) => textAt(value, key)).find(Boolean);
    return mavenRequirement(asText(value) ?? rich);
  };
  for (const [alias, value] of entriesOf(at(toml, "versions"))) {
    variables.set(accessor(catalog, "versions", alias), `"${versionOf(value).declared ?? ""}"`);
  }
  for (const [alias, value] of entriesOf(at(toml, "libraries"))) {
    const parts = (asText(value) ?? textAt(value, "module"))?.split(":");
    const [group, artifact, version] = parts ?? [textAt(value, "group"), textAt(value, "name")];
    if (!group || !artifact) continue;
    const library = { name: `${group}:${artifact}`, ...versionOf(version ?? at(value, "version")) };
    entries.set(accessor(catalog, alias), [library]);
  }
  for (const [alias, members] of entriesOf(at(toml, "bundles"))) {
    const libraries = asTexts(members).flatMap((member) => entries.get(accessor(catalog, member))?.[0] ?? []);
    entries.set(accessor(catalog, "bundles", alias), libraries);
  }
  for (const [alias, value] of entriesOf(at(toml, "plugins"))) {
    const [id, version] = (asText(value) ?? textAt(value, "id"))?.split(":") ?? [];
    if (!id) continue;
    const plugin = { name: `plugin:${id}`, ...versionOf(version ?? at(value, "version")) };
    entries.set(accessor(catalog, "plugins", alias), [plugin]);
  }
}
