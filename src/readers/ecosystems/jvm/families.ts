// An artifact with no version takes it from a "provider": a parent, a BOM or a plugin. The provider's own files, which
// say what it manages, are on the network. So its version is given to its "family", the artifacts of the same group.
import { type Versioned, withVersionOf } from "./versions.js";

/** Plugins and groups that are released together with a group of libraries. Most plugins are not. */
const FAMILIES: readonly [RegExp, string][] = [
  [/^plugin:org\.jetbrains\.kotlin\./, "org.jetbrains.kotlin"],
  [/^plugin:com\.android\.|^com\.android\.tools\.build:gradle$/, "com.android"],
  [/^plugin:io\.ktor\.plugin$/, "io.ktor"],
  [/^plugin:org\.springframework\.boot$/, "org.springframework.boot"],
  [/^plugin:io\.quarkus$|^io\.quarkus\.platform:/, "io.quarkus"],
  [/^org\.junit:/, "org.junit.jupiter"],
];

/** Groups that hold many projects, each with versions of its own. */
const MIXED_GROUPS = new Set([
  "org.jetbrains.kotlinx",
  "org.springframework.cloud",
  "com.google.cloud",
  "com.google.firebase",
  "com.azure",
  "org.jenkins-ci.plugins",
]);

/** A release train ("2025.0.1", "Moore-SR3") and an organisation's parent ("43") are numbered apart from what they manage. */
const OWN_NUMBERING = /^20\d\d\.|^[A-Z]|^\d+$/;

function familyOf(name: string): string {
  const listed = FAMILIES.find(([members]) => members.test(name))?.[1];
  return listed ?? (name.startsWith("plugin:") ? name : name.replace(/:.*/, ""));
}

/** Providers by their names and by their families. The first of each is kept. */
export type Providers = ReadonlyMap<string, Versioned>;

export function indexProviders(providers: readonly Versioned[]): Providers {
  const index = new Map<string, Versioned>();
  for (const provider of providers.toReversed()) {
    if (provider.version === undefined) continue;
    const family = familyOf(provider.name);
    index.set(provider.name, provider);
    if (!OWN_NUMBERING.test(provider.version) && !MIXED_GROUPS.has(family)) index.set(family, provider);
    // `apply plugin: "ID"` takes its code from a library on the build's class path, whose group is usually that id.
    if (/plugin$/.test(provider.name)) index.set(`plugin:${family}`, provider);
  }
  return index;
}

/** Fills in a missing version from the first provider of that name, or else of that family. */
export function withProvidedVersion<T extends Versioned>(artifact: T, indexes: readonly Providers[]): T {
  if (artifact.version !== undefined) return artifact;
  const find = (key: string): Versioned | undefined => indexes.find((index) => index.has(key))?.get(key);
  return withVersionOf(artifact, find(artifact.name) ?? find(familyOf(artifact.name)));
}
