import { folderOf, resolve } from "../../../base/paths.js";
import { asTable, asText, asTexts, at, entriesOf, type Table, textAt } from "../../../formats/values.js";
import { isOwnPath } from "../../../tree/vendored.js";
import type { Dependency, Feature } from "../facts.js";
import { gitQualifiers } from "../git-source.js";
import { requirementOf } from "../requirement.js";
import { readFeatures } from "./features.js";
import type { Manifest } from "./manifest.js";

const SECTIONS: Readonly<Record<string, Dependency["scope"]>> = {
  dependencies: "runtime",
  "build-dependencies": "development",
  build_dependencies: "development",
  "dev-dependencies": "development",
  dev_dependencies: "development",
};

// To Cargo, "1.2.3" and "=1.2" are ranges.
const EXACT = /^= ?\d+\.\d+\.\d[^,]*$/;

/** One key of a dependency table. */
interface Entry {
  /** The keys that lead to its table: ["target", "cfg(unix)", "dependencies"]. */
  section: string[];
  scope: Dependency["scope"];
  key: string;
  value: unknown;
}

/** A feature is named "crate/feature". `root` is the workspace's manifest, or else the crate's own. */
export function readDependencies(
  manifest: Manifest,
  root: Manifest,
): { dependencies: Dependency[]; features: Feature[] } {
  const { defaultDependencies, forwarded } = readFeatures(manifest);
  const features: Feature[] = [];
  const dependencies = entriesIn(manifest.table).map((entry) => {
    const { key, value } = entry;
    const inherited = at(value, "workspace") === true ? at(root.table, "workspace", "dependencies", key) : undefined;
    const isOff = at(value, "optional") === true && !defaultDependencies.has(key);
    const crate = crateOf(entry, isOff, inherited, manifest, root);
    const listed = [inherited, value].flatMap((part) => asTexts(at(part, "features")));
    const enabled = [
      ...listed.map((name) => ({ name, isDefault: true, line: crate.line })),
      ...(forwarded.get(key) ?? []),
    ];
    for (const { name, isDefault, line } of enabled) {
      const { scope, file } = crate;
      const isOffered = entry.scope === "runtime" && (isOff || !isDefault);
      features.push({ kind: "feature", name: `${crate.name}/${name}`, scope, isOffered, file, line });
    }
    forwarded.delete(key);
    return crate;
  });
  return { dependencies, features };
}

/** `isOff` is true for an optional dependency that no default feature turns on. */
function crateOf(
  { section, scope, key, value }: Entry,
  isOff: boolean,
  inherited: unknown,
  manifest: Manifest,
  root: Manifest,
): Dependency {
  const source = inherited ?? value;
  const name = textAt(source, "package") ?? key;
  const ownPath = textAt(source, "path");
  const patch = at(root.table, "patch", textAt(source, "git") ?? textAt(source, "registry") ?? "crates-io", name);
  const path = ownPath ?? textAt(patch, "path");
  // A path starts from the manifest that writes it.
  const base = folderOf((ownPath !== undefined && !inherited ? manifest : root).file);
  return {
    name,
    alias: name === key ? undefined : key,
    qualifiers: gitQualifiers(textAt(patch, "git") ?? textAt(source, "git")),
    ...requirementOf(asText(source) ?? textAt(source, "version"), EXACT),
    ...(path !== undefined && isOwnPath(path)
      ? { scope: "local", isShipped: scope === "runtime", folder: resolve(base, path) }
      : { scope: isOff ? "development" : scope, isDownloaded: true }),
    isOffered: isOff && scope === "runtime",
    file: manifest.file,
    line: () => manifest.lineOf(...section, key),
  };
}

export function entriesIn(manifest: Table): Entry[] {
  const holders = [[], ...Object.keys(asTable(manifest.target)).map((platform) => ["target", platform])];
  return Object.entries(SECTIONS).flatMap(([name, scope]) =>
    holders.flatMap((keys) => {
      const section = [...keys, name];
      return entriesOf(at(manifest, ...section)).map(([key, value]) => ({ section, scope, key, value }));
    }),
  );
}
