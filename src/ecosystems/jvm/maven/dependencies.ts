import { lineOf } from "../../../formats/lines.js";
import { expandReferences } from "../../../formats/references.js";
import { blankComments, SYNTAX } from "../../../source/syntax.js";
import type { Files } from "../../../tree/files.js";
import { isAbove } from "../../../tree/paths.js";
import { plainVersion } from "../../../versions.js";
import type { Dependency } from "../../ecosystem.js";
import { type Versioned, withProvidedVersions } from "../families.js";
import type { Artifact, Pom } from "./pom.js";
import { findPom, lineageOf } from "./relatives.js";

const PROPERTY = /\$\{([^${}]+)\}/g;

/** A text with its properties filled in. A module's properties hold in what it inherits, too. */
export function expand(lineage: readonly Pom[], text: string | undefined): string | undefined {
  return expandReferences(text, PROPERTY, (name) => {
    const [own] = lineage;
    const [, ofParent, field] = /^(?:project\.|pom\.)?(parent\.)?(version|group|artifact)(?:Id)?$/.exec(name) ?? [];
    const defined = lineage.find((pom) => pom.properties.has(name))?.properties.get(name);
    return defined ?? (ofParent ? own?.parent : own)?.[field as keyof Artifact];
  });
}

/** What a module declares, and what its parents declare for it. */
export async function dependenciesOf(files: Files, lineage: readonly Pom[]): Promise<Dependency[]> {
  const { versions, boms } = await managementOf(files, lineage);
  const dependencies: Dependency[] = [];
  for (const pom of lineage) {
    // A parent or a BOM is evidence for the pom that names it, and not for every module.
    const isOwn = pom === lineage[0] || isAbove(pom.file);
    const parent = pom === lineage.at(-1) && pom.parent ? [pom.parent] : [];
    const bases = isOwn ? [...parent, ...pom.managed.filter(isBom)] : [];
    const tools = new Set(pom.plugins);
    for (const written of [...bases, ...pom.dependencies, ...tools]) {
      const artifact = resolved(lineage, written);
      if (!artifact) continue;
      const version = written.version === undefined ? versions.get(artifact.name) : artifact.version;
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

/** The versions that the lineage and its own BOMs manage, and the parents and BOMs that the repository does not hold. */
async function managementOf(
  files: Files,
  lineage: readonly Pom[],
): Promise<{ versions: Map<string, string | undefined>; boms: Versioned[] }> {
  const versions = new Map<string, string | undefined>();
  const boms: Versioned[] = [];
  const lineages = new Map([[lineage[0], lineage]]);
  for (const poms of lineages.values()) {
    const parent = resolved(poms, poms.at(-1)?.parent ?? {});
    if (parent) boms.push(parent);
    for (const written of poms.flatMap((pom) => pom.managed)) {
      const artifact = resolved(poms, written);
      if (artifact && !versions.has(artifact.name)) versions.set(artifact.name, artifact.version);
      if (!artifact || !isBom(written)) continue;
      const local = await findPom(files, artifact);
      if (!local) boms.push(artifact);
      else if (!lineages.has(local)) lineages.set(local, await lineageOf(files, local));
    }
  }
  return { versions, boms };
}

function resolved(lineage: readonly Pom[], written: Artifact): (Artifact & Versioned) | undefined {
  const [group, artifact, version] = [written.group, written.artifact, written.version].map((t) => expand(lineage, t));
  return group && artifact
    ? { name: `${group}:${artifact}`, group, artifact, version: plainVersion(version) }
    : undefined;
}

function isBom(artifact: Artifact): boolean {
  return artifact.scope === "import";
}

/** A sibling module may lie outside the scanned folder, where only its group and version show it. */
async function isLocal(files: Files, lineage: readonly Pom[], artifact: Artifact): Promise<boolean> {
  const own = resolved(lineage, lineage[0] ?? {});
  const isReleasedTogether = own?.version !== undefined && artifact.version === own.version;
  if (isReleasedTogether && artifact.group === own.group) return true;
  const pom = await findPom(files, artifact);
  return pom !== undefined && (artifact.group === own?.group || isReleasedTogether);
}
