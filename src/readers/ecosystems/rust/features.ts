// The `[features]` table of a Cargo.toml: what it can turn on in the crate's dependencies, and what a plain build does.
import { append } from "../../../base/collections.js";
import { asTexts, at, entriesOf } from "../../../formats/values.js";
import type { Manifest } from "./manifest.js";

/** A feature of a dependency that one of the crate's own turns on: "postgres" of "diesel/postgres". */
export interface ForwardedFeature {
  name: string;
  isDefault: boolean;
  line(): number | undefined;
}

export interface FeatureTable {
  /** The keys of the optional dependencies that the default features turn on. */
  defaultDependencies: Set<string>;
  /** By the key of the dependency. */
  forwarded: Map<string, ForwardedFeature[]>;
}

export function readFeatures({ table, lineOf }: Manifest): FeatureTable {
  const defaults = new Set(["default"]);
  for (const name of defaults) for (const entry of asTexts(at(table, "features", name))) defaults.add(entry);

  const defaultDependencies = new Set<string>();
  for (const entry of defaults) {
    // "dep:x" and "x/y" turn x on, and so does "x" unless a feature has that name. "x?/y" does not.
    const [, prefix, key = "", slash] = /^(dep:)?([\w-]+)(?:$|(\/))/.exec(entry) ?? [];
    if (prefix || slash || at(table, "features", key) === undefined) defaultDependencies.add(key);
  }

  const forwarded = new Map<string, ForwardedFeature[]>();
  const seen = new Set<string>();
  for (const [own, list] of entriesOf(table.features)) {
    for (const entry of asTexts(list)) {
      const [key = "", name] = entry.split(/\??\//);
      if (!name || seen.has(`${key}/${name}`)) continue;
      seen.add(`${key}/${name}`);
      const isDefault = defaults.has(`${key}/${name}`) || defaults.has(`${key}?/${name}`);
      append(forwarded, key, { name, isDefault, line: () => lineOf("features", own, entry) });
    }
  }
  return { defaultDependencies, forwarded };
}
