// An artifact with no version takes it from a "provider": a parent, a BOM or a plugin. The provider's own files, which
// say what it manages, are on the network. So its version is given to its "family", the artifacts of the same group.
import { type Versioned, withVersionOf } from "./versions.js";

/** Plugins and groups that are released together with a group of libraries. Most plugins are not. */
const FAMILIES: readonly [RegExp, string][] = [
  [/^plugin:org\.jetbrains\.kotlin\./, "org.jetbrains.kotlin"],
  [/^plugin:com\.android\.|^com\.android\.tools\.build:gradle$/, "com.android"],
  [/^plugin:io\.ktor\.plugin$/, "io.ktor"],
  [/^plugin:org\.springframework\.boot$/, "org.springframework.boot"],
  [/^plugin:io\.quarkus$|^io\.quarkus(?:\.platform)?:/, "io.quarkus"],
  [/^org\.junit:/, "org.junit.jupiter"],
  // Released apart from the rest of its group.
  [/^io\.micrometer:micrometer-tracing/, "io.micrometer.tracing"],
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

/** No real name has more. */
const MAX_WORDS = 20;

function familyOf(name: string): string {
  const listed = FAMILIES.find(([members]) => members.test(name))?.[1];
  return listed ?? (name.startsWith("plugin:") ? name : name.replace(/:.*/, ""));
}

/**
 * A BOM with a word that its group lacks manages only the artifacts that start as it does. That start is returned:
 * "org.acme:acme-mail" for org.acme:acme-mail-bom, and nothing for org.acme:acme-bom.
 */
function partManagedBy(name: string): string | undefined {
  const [group = "", artifact = ""] = name.split(":");
  const words = artifact.split("-");
  if (!words.includes("bom") || FAMILIES.some(([members]) => members.test(name))) return undefined;
  const others = words.filter((word) => word !== "bom");
  return others.every((word) => group.includes(word)) ? undefined : `${group}:${others.join("-")}`;
}

/** The keys of the parts that an artifact may belong to, the narrowest first: "g:a-b*", then "g:a*". */
function partsHolding(name: string): string[] {
  const words = name.split("-", MAX_WORDS);
  return words.map((_, i) => `${words.slice(0, words.length - i).join("-")}*`);
}

/** Providers by their names and by their families. The first of each is kept. */
export type Providers = ReadonlyMap<string, Versioned>;

export function indexProviders(providers: readonly Versioned[]): Providers {
  const index = new Map<string, Versioned>();
  for (const provider of providers.toReversed()) {
    if (provider.version === undefined) continue;
    const family = familyOf(provider.name);
    index.set(provider.name, provider);
    const part = partManagedBy(provider.name);
    if (!OWN_NUMBERING.test(provider.version) && !MIXED_GROUPS.has(family))
      index.set(part ? `${part}*` : family, provider);
    // `apply plugin: "ID"` takes its code from a library on the build's class path, whose group is usually that id.
    if (/plugin$/.test(provider.name)) index.set(`plugin:${family}`, provider);
  }
  return index;
}

/** Fills in a missing version from the first provider of that name, or else of its part of a family, or of the family. */
export function withProvidedVersion<T extends Versioned>(artifact: T, indexes: readonly Providers[]): T {
  if (artifact.version !== undefined) return artifact;
  const find = (key: string): Versioned | undefined => indexes.find((index) => index.has(key))?.get(key);
  const keys = [artifact.name, ...partsHolding(artifact.name), familyOf(artifact.name)];
  return withVersionOf(artifact, keys.map(find).find(Boolean));
}
