import { folderOf, isAbove } from "../../../../base/paths.js";
import { expandReferences } from "../../../../formats/references.js";
import type { Files } from "../../../../tree/files.js";
import type { Dependency } from "../../facts.js";
import { reportComputed } from "../../included.js";
import { indexProviders, withProvidedVersion } from "../families.js";
import { mavenRequirement, type Versioned } from "../versions.js";
import type { Artifact, Pom } from "./pom.js";
import { findPom, lineageOf } from "./relatives.js";

/** A pom, then its parents. */
type Lineage = readonly Pom[];

/** An artifact with its properties filled in. */
type Resolved = Artifact & Versioned;

const PROPERTY = /\$\{([^${}]+)\}/g;

/** Fills in `${name}`. A module's own properties and coordinates win over its parents', even in what it inherits. */
export function expand(lineage: Lineage, text: string | undefined): string | undefined {
  return expandReferences(text, PROPERTY, (name) => {
    const defined =
      lineage.find((pom) => pom.properties.has(name))?.properties.get(name) ??
      lineage.find((pom) => pom.optionalProperties.has(name))?.optionalProperties.get(name);
    const [, ofParent, field] = /^(?:project\.|pom\.)?(parent\.)?(version|group|artifact)(?:Id)?$/.exec(name) ?? [];
    const owners = ofParent ? [lineage[0]?.parent, ...lineage.slice(1)] : lineage;
    return defined ?? owners.map((owner) => owner?.[field as "version" | "group" | "artifact"]).find(Boolean);
  });
}

/** What a module declares, and what its parents declare for it. */
export async function dependenciesOf(files: Files, lineage: Lineage): Promise<Dependency[]> {
  const { managers, boms } = await managementOf(files, lineage);
  const providers = [indexProviders(boms)];
  const own = resolved(lineage, { group: "${project.groupId}", artifact: "own", version: "${project.version}" });
  const dependencies: Dependency[] = parentEdge(files, lineage);
  // What a module declares again replaces its parent's entry.
  const declarers = new Map<string, Pom>();
  for (const pom of lineage) {
    // A parent or a BOM is evidence for the pom that names it, and not for every module.
    const isOwn = pom === lineage[0] || isAbove(pom.file);
    const parent = pom === lineage.at(-1) && pom.parent ? [pom.parent] : [];
    const bases = isOwn ? [...parent, ...pom.boms] : [];
    const tools = new Set(pom.plugins.filter(({ artifact }) => isOwn || !pom.uninheritedPlugins.has(artifact)));
    for (const written of [...bases, ...pom.dependencies, ...tools]) {
      const artifact = resolved(lineage, written);
      if (!artifact && written.artifact?.includes("$") && pom.dependencies.includes(written))
        reportComputed(files, pom.file, "a property that is not defined names a dependency");
      if (!artifact) continue;
      const key = `${artifact.name} ${written.variant}`;
      if ((declarers.get(key) ?? pom) !== pom) continue;
      declarers.set(key, pom);
      const managed = managedEntries(managers, artifact);
      const sources = tools.has(written) ? [...inheritedPlugins(lineage, artifact), ...managed] : managed;
      const versioned = written.version === undefined ? sources.find(({ version }) => version) : artifact;
      const { name, declared, version, versionKind } = versioned ?? artifact;
      const scope = artifact.scope ?? managed.find(({ variant }) => variant === written.variant)?.scope;
      const isForTests = scope === "test";
      const local = await localModuleOf(files, own, { ...artifact, version });
      const dependency: Dependency = {
        ...withProvidedVersion({ name, declared, version, versionKind }, providers),
        scope: isForTests || tools.has(written) ? "development" : "runtime",
        // A module that is "provided" does not come along: whoever wants it adds it.
        isOffered: (written.isOptional && !isForTests) || (scope === "provided" && local !== undefined),
        file: pom.file,
        line: () => pom.lineOf(written),
      };
      dependencies.push({ ...dependency, isShipped: dependency.scope === "runtime", ...local });
    }
  }
  return dependencies;
}

/** A parent in a folder beside the module is a package that the module uses. One in a folder above is its workspace. */
function parentEdge(files: Files, [pom, parent]: Lineage): Dependency[] {
  const folder = parent && folderOf(parent.file);
  if (!pom || !folder || files.ancestors(folderOf(pom.file)).includes(folder)) return [];
  const name = `${parent.group}:${parent.artifact}`;
  return [{ name, scope: "local", folder, file: pom.file, line: () => pom.lineOf("parent") }];
}

/**
 * `managers` are the poms that may manage a version: the module's lineage, then that of each BOM in the repository.
 * `boms` are the parents and BOMs that are not in the repository.
 */
async function managementOf(files: Files, lineage: Lineage): Promise<{ managers: Lineage[]; boms: Versioned[] }> {
  const boms: Versioned[] = [];
  const managers = new Map([[lineage[0], lineage]]);
  for (const poms of managers.values()) {
    const parent = resolved(poms, poms.at(-1)?.parent ?? {});
    if (parent) boms.push(parent);
    for (const bom of poms.flatMap((pom) => pom.boms).flatMap((written) => resolved(poms, written) ?? [])) {
      const local = await findPom(files, bom);
      if (!local) boms.push(bom);
      else if (!managers.has(local)) managers.set(local, await lineageOf(files, local));
    }
  }
  return { managers: [...managers.values()], boms };
}

/** The entries that manage an artifact, in Maven's order of precedence. */
function managedEntries(managers: readonly Lineage[], { name, artifact = "" }: Resolved): Resolved[] {
  const candidates = managers.flatMap((poms) =>
    poms
      .flatMap(({ managed }) => [artifact, "$"].flatMap((key) => managed.get(key) ?? []))
      .flatMap((one) => resolved(poms, one) ?? []),
  );
  return candidates.filter((candidate) => candidate.name === name);
}

/** A plugin that is declared again keeps the version that a parent gives it. */
function inheritedPlugins(lineage: Lineage, { name, artifact }: Resolved): Resolved[] {
  const written = lineage.slice(1).flatMap(({ plugins }) => plugins.filter((one) => one.artifact === artifact));
  return written.flatMap((one) => resolved(lineage, one) ?? []).filter((one) => one.name === name);
}

function resolved(lineage: Lineage, written: Artifact): Resolved | undefined {
  const [group, artifact, version] = [written.group, written.artifact, written.version].map((t) => expand(lineage, t));
  if (!group || !artifact) return undefined;
  const scope = expand(lineage, written.scope);
  return {
    name: `${group}:${artifact}`,
    group,
    artifact,
    scope,
    variant: written.variant,
    ...mavenRequirement(version),
  };
}

/**
 * Marks an artifact as local if it is another module of the repository. A module outside the scanned folder is
 * recognised only by having this one's group and version.
 */
async function localModuleOf(
  files: Files,
  own: Artifact | undefined,
  artifact: Artifact,
): Promise<Pick<Dependency, "scope" | "folder"> | undefined> {
  const isSameVersion = own?.version !== undefined && artifact.version === own.version;
  const isSameGroup = artifact.group === own?.group;
  if (!isSameGroup && !isSameVersion) return undefined;
  const pom = await findPom(files, artifact);
  return pom || (isSameGroup && isSameVersion) ? { scope: "local", folder: pom && folderOf(pom.file) } : undefined;
}
