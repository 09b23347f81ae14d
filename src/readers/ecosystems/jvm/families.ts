// A parent, a BOM or a plugin gives its version to the artifacts of its family, which then name none. The files that
// say so are in a repository on the network, so the family is told from the name.
import type { Dependency } from "../facts.js";

export type Versioned = Pick<Dependency, "name" | "version">;

/** Plugins and groups that are released together with another group. */
const FAMILIES: readonly [RegExp, string][] = [
  [/^plugin:org\.jetbrains\.kotlin\./, "org.jetbrains.kotlin"],
  [/^plugin:com\.android\.|^com\.android\.tools\.build:gradle$/, "com.android"],
  [/^plugin:io\.ktor\.plugin$/, "io.ktor"],
  [/^io\.quarkus\.platform:/, "io.quarkus"],
  [/^org\.junit:/, "org.junit.jupiter"],
];

/** Groups that hold many projects, each with versions of its own. */
const MIXED_GROUP = /^(?:org\.jetbrains\.kotlinx|org\.springframework\.cloud|com\.google\.(?:cloud|firebase))$/;

/** "2025.0.1" names a release train, whose artifacts have other numbers. */
const RELEASE_TRAIN = /^20\d\d\./;

function familyOf(name: string): string {
  return FAMILIES.find(([members]) => members.test(name))?.[1] ?? name.replace(/^plugin:/, "").replace(/:.*/, "");
}

/** Fills in each missing version from the first provider of that name, or else of that family. */
export function withProvidedVersions(
  dependencies: readonly Dependency[],
  providers: readonly Versioned[],
): Dependency[] {
  const versions = new Map<string, string>();
  for (const { name, version } of providers.toReversed()) {
    if (version === undefined) continue;
    const family = familyOf(name);
    versions.set(name, version);
    if (!RELEASE_TRAIN.test(version) && !MIXED_GROUP.test(family)) versions.set(family, version);
  }
  return dependencies.map((dependency) => ({
    ...dependency,
    version: dependency.version ?? versions.get(dependency.name) ?? versions.get(familyOf(dependency.name)),
  }));
}
