import { folderOf, resolve } from "../../../base/paths.js";
import { asTable, at, type Table } from "../../../formats/values.js";
import type { Dependency } from "../facts.js";
import type { Manifest } from "../keyed-manifest.js";
import type { NodeManager } from "./manager.js";
import { SECTIONS } from "./manifest.js";
import { gitQualifiersIn, isLocalRange, pathIn, requirementIn, resolveAlias } from "./ranges.js";
import { JSR } from "./registry.js";
import { overridesOf, type Workspace } from "./workspace.js";

export interface NodeDependency extends Dependency {
  range: string;
}

export function dependenciesOf(manifest: Manifest, workspace?: Workspace, manager?: NodeManager): NodeDependency[] {
  const { file, data, lineOf } = manifest;
  const found = new Map<string, NodeDependency>();
  const overrides = workspace?.overrides(manager) ?? overridesOf(data, manager);
  // Yarn 1 applies resolutions to a project's direct dependencies only in a workspace.
  const isExempt = manager?.isYarnClassic && !workspace?.membership;
  for (const section of SECTIONS) {
    const ranges = asTable(at(data, section));
    for (const key in ranges) {
      const written = ranges[key];
      // People write comments under the key "//".
      if (typeof written !== "string" || found.has(key) || key.startsWith("//")) continue;
      const requested = fromCatalog(key, (isExempt ? undefined : overrides.get(key)) ?? written, workspace);
      const { name, range } = resolveAlias(key, requested);
      const { version, versionKind } = requirementIn(range);
      const isLocal = isLocalRange(range);
      const path = isLocal ? pathIn(range) : undefined;
      // A path in an override or a catalog starts at the workspace's root.
      const base = workspace && requested !== written ? workspace.root : folderOf(file);
      const scope = scopeOf(data, section, key);
      found.set(key, {
        name,
        alias: name === key ? undefined : key,
        registry: requested.startsWith("jsr:") ? JSR : undefined,
        qualifiers: isLocal ? undefined : gitQualifiersIn(range),
        declared: written,
        range,
        version,
        versionKind,
        scope: isLocal ? "local" : scope,
        isShipped: scope === "runtime",
        isOffered:
          scope === "development"
            ? at(data, "peerDependenciesMeta", key, "optional") === true
            : at(data, "optionalDependencies", key) !== undefined,
        folder: path && resolve(base, path),
        file,
        line: () => lineOf(section, key),
        alsoDeclared: () => inDevelopmentToo(manifest, section, key),
      });
    }
  }
  return [...found.values()];
}

function fromCatalog(key: string, range: string, workspace: Workspace | undefined): string {
  if (!range.startsWith("catalog:")) return range;
  return workspace?.catalogRange(range.slice("catalog:".length).trim() || "default", key) ?? range;
}

function scopeOf(data: Table | undefined, section: string, key: string): "runtime" | "development" {
  if (section === "dependencies" || section === "optionalDependencies") return "runtime";
  // A library needs its peers, and lists them for development too.
  const isPeer = at(data, "peerDependencies", key) !== undefined;
  return isPeer && at(data, "peerDependenciesMeta", key, "optional") !== true ? "runtime" : "development";
}

/** A library may ship one version and develop against another. */
function inDevelopmentToo(manifest: Manifest, section: string, key: string): NodeDependency[] {
  const range = at(manifest.data, "devDependencies", key);
  if (section !== "dependencies" || range === undefined || range === at(manifest.data, section, key)) return [];
  return dependenciesOf({ ...manifest, data: { devDependencies: { [key]: range } } });
}
