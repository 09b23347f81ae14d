// The dependencies that each package declares or, in languages such as R, imports.
import { defined, firstOfEach, groupBy } from "../../base/collections.js";
import type { ListedDependency } from "../../base/terms.js";
import type { Declaration, Dependency } from "../../readers/ecosystems/facts.js";
import { canonicalName, purlOf, type Registry } from "../../readers/ecosystems/registry.js";
import { mayMeet } from "../../readers/ecosystems/requirement.js";
import { type Inventory, onDemand } from "../inventory.js";
import { isOwnDependency } from "../packages/edges.js";
import type { AnalysedPackage } from "../packages/package.js";
import { importedDependencies } from "./imported.js";
import { type KnownVersion, versionOf } from "./versions.js";

export interface Direct {
  listed: ListedDependency;
  isOffered: boolean;
}

/** Those of loose scripts are under `undefined`. */
export const directOfPackages: (inventory: Inventory) => Promise<Map<AnalysedPackage | undefined, Direct[]>> = onDemand(
  async (inventory) => {
    const imported = await importedDependencies(inventory);
    const byPackage = new Map<AnalysedPackage | undefined, Direct[]>();
    for (const pkg of inventory.analysed) {
      const declared = pkg.facts.dependencies.filter((dependency) => !isOwnDependency(inventory, pkg, dependency));
      const all: Dependency[] = [
        ...declared.flatMap((one) => [one, ...(one.alsoDeclared?.() ?? [])]),
        ...(imported.get(pkg) ?? []),
      ];
      const keyOf = ({ registry = pkg.ecosystem.registry, name, alias }: Dependency): string =>
        `${registry.id} ${canonicalName(registry, name)} ${alias}`;
      const found: Direct[] = [];
      for (const same of groupBy(all, keyOf).values()) found.push(...(await oncePerVersion(inventory, pkg, same)));
      byPackage.set(pkg, found);
    }
    const loose = (imported.get(undefined) ?? []).map((one) => directOf(one.registry, ".", one, undefined));
    return byPackage.set(undefined, loose);
  },
);

/** Of the declarations of one name, a later one is listed only if it fixes another version, or needs one. */
async function oncePerVersion(inventory: Inventory, pkg: AnalysedPackage, same: Dependency[]): Promise<Direct[]> {
  const kept: (Direct & { declaration: Dependency })[] = [];
  const hasVersion = ({ version }: Dependency): number => Number(version !== undefined);
  const distinct = firstOfEach(same, ({ declared, version, scope, file }) => `${declared} ${version} ${scope} ${file}`);
  for (const dependency of distinct.sort((a, b) => hasVersion(b) - hasVersion(a) || runtimeFirst(a, b))) {
    const declaration = { ...dependency, ...(await pkg.facts.sourceOf?.(dependency)) };
    const { registry = pkg.ecosystem.registry } = declaration;
    const known = await versionOf(inventory, pkg, declaration);
    const direct = directOf(registry, pkg.path, declaration, known);
    const repeated = kept.find(({ listed: { version = "", versionKind, scope }, declaration: earlier }) => {
      // What only development pins says nothing of the version that the product gets.
      if (known === undefined) return runtimeFirst({ scope }, direct.listed) <= 0;
      if (known.versionKind !== "minimum") return known.version === version;
      const isAllowedEarlier = versionKind === "minimum" && mayMeet(known.version, earlier, registry.purlType);
      return isAllowedEarlier || mayMeet(version, declaration, registry.purlType);
    });
    if (!repeated) kept.push({ ...direct, declaration });
    else if (direct.listed.scope === "runtime") repeated.listed.scope = "runtime";
  }
  return kept;
}

function directOf(
  registry: Registry,
  folder: string,
  declaration: Declaration,
  known: KnownVersion | undefined,
): Direct {
  const { name, qualifiers, declared, scope, isOffered = false, file, line } = declaration;
  const listed: ListedDependency = defined({
    name,
    purl: purlOf(registry, name, known?.versionKind === "minimum" ? undefined : known?.version, qualifiers),
    package: folder,
    declared,
    ...known,
    scope: scope === "development" ? scope : "runtime",
    direct: true,
    file,
    line: line(),
  });
  return { listed, isOffered };
}

export function runtimeFirst(a: { scope: string }, b: { scope: string }): number {
  return Number(a.scope === "development") - Number(b.scope === "development");
}
