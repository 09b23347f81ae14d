import { isAbove } from "../../../../base/paths.js";
import { plainVersion } from "../../../../base/versions.js";
import { lineOf } from "../../../../formats/lines.js";
import { expandReferences } from "../../../../formats/references.js";
import { blankComments, SYNTAX } from "../../../../formats/syntax.js";
import type { Files } from "../../../../tree/files.js";
import type { Dependency } from "../../facts.js";
import { type Versioned, withProvidedVersions } from "../families.js";
import type { Artifact, Pom } from "./pom.js";
import { findPom, lineageOf } from "./relatives.js";

/** A pom, then its parents. */
type Lineage = readonly Pom[];

const PROPERTY = /\$\{([^${}]+)\}/g;

/** A text with its properties filled in. A module's properties hold in what it inherits, too. */
export function expand(lineage: Lineage, text: string | undefined): string | undefined {
  return expandReferences(text, PROPERTY, (name) => {
    const [own] = lineage;
    const [, ofParent, field] = /^(?:project\.|pom\.)?(parent\.)?(version|group|artifact)(?:Id)?$/.exec(name) ?? [];
    const defined = lineage.find((pom) => pom.properties.has(name))?.properties.get(name);
    return defined ?? (ofParent ? own?.parent : own)?.[field as keyof Artifact];
  });
}

/** What a module declares, and what its parents declare for it. */
export async function dependenciesOf(files: Files, lineage: Lineage): Promise<Dependency[]> {
  const { managers, boms } = await managementOf(files, lineage);
  const dependencies: Dependency[] = [];
  for (const pom of lineage) {
    // A parent or a BOM is evidence for the pom that names it, and not for every module.
    const isOwn = pom === lineage[0] || isAbove(pom.file);
    const parent = pom === lineage.at(-1) && pom.parent ? [pom.parent] : [];
    const bases = isOwn ? [...parent, ...pom.boms] : [];
    const tools = new Set(pom.plugins);
    for (const written of [...bases, ...pom.dependencies, ...tools]) {
      const artifact = resolved(lineage, written);
      if (!artifact) continue;
      const version = written.version === undefined ? managedVersion(managers, artifact) : artifact.version;
      const scope = written.scope === "test" || tools.has(written) ? "development" : "runtime";
      dependencies.push({
        name: artifact.name,
        version,
        scope: (await isLocal(files, lineage, { ...artifact, version })) ? "local" : scope,
        file: pom.file,
        line: () => lineOf(blankComments(pom.text, SYNTAX.markup), `>${written.artifact}<`),
      });
    }
  }
  return withProvidedVersions(dependencies, boms);
}

/** The lineages that may manage a version (its own, then its BOMs'), and the parents and BOMs that are not here. */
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

function managedVersion(
  managers: readonly Lineage[],
  { name, artifact = "" }: Artifact & Versioned,
): string | undefined {
  const candidates = managers.flatMap((poms) =>
    poms
      .flatMap(({ managed }) => [artifact, "$"].flatMap((key) => managed.get(key) ?? []))
      .map((one) => resolved(poms, one)),
  );
  return candidates.find((candidate) => candidate?.name === name && candidate.version)?.version;
}

function resolved(lineage: Lineage, written: Artifact): (Artifact & Versioned) | undefined {
  const [group, artifact, version] = [written.group, written.artifact, written.version].map((t) => expand(lineage, t));
  return group && artifact
    ? { name: `${group}:${artifact}`, group, artifact, version: plainVersion(version) }
    : undefined;
}

/** A sibling module may lie outside the scanned folder, where only its group and version show it. */
async function isLocal(files: Files, lineage: Lineage, artifact: Artifact): Promise<boolean> {
  const own = resolved(lineage, lineage[0] ?? {});
  const isReleasedTogether = own?.version !== undefined && artifact.version === own.version;
  if (isReleasedTogether && artifact.group === own.group) return true;
  const pom = await findPom(files, artifact);
  return pom !== undefined && (artifact.group === own?.group || isReleasedTogether);
}
