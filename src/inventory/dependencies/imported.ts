// The dependencies that only the code names, in languages such as R whose projects seldom declare any.
import { append } from "../../base/collections.js";
import type { Declaration } from "../../readers/ecosystems/facts.js";
import type { Registry } from "../../readers/ecosystems/registry.js";
import { importsIn, isDocument, readCode } from "../../readers/source/index.js";
import { LANGUAGES } from "../../readers/source/languages.js";
import { isAside } from "../code/zones.js";
import type { Inventory } from "../inventory.js";
import { packagesNamed } from "../packages/edges.js";
import type { AnalysedPackage } from "../packages/package.js";

type Imported = Declaration & { registry: Registry };

/**
 * Grouped by the package that holds the code, with loose scripts under `undefined`. Each name is listed at its first
 * import.
 */
export async function importedDependencies(
  inventory: Inventory,
): Promise<Map<AnalysedPackage | undefined, Imported[]>> {
  const byOwner = new Map<AnalysedPackage | undefined, Imported[]>();
  const seen = new Set<string>();
  for (const file of inventory.sources(({ zone }) => !isAside(zone))) {
    if (!isDocument(file) && !LANGUAGES.get(file.extension)?.importsAreDependencies) continue;
    const scope = inventory.placeOf(file).zone === "main" ? "runtime" : "development";
    for (const code of await readCode(inventory.files, file)) {
      const { registry, importsAreDependencies } = code.language;
      if (!importsAreDependencies) continue;
      const owner = inventory.ownerOfSource(file, registry);
      for (const { name, offset } of importsIn(code, (name) => !importsAreDependencies.except.includes(name))) {
        const key = `${owner?.path} ${registry.id} ${name}`;
        if (seen.has(key) || (owner && isOwnOrDeclared(inventory, owner, name))) continue;
        seen.add(key);
        const line = code.lineAt(offset);
        append(byOwner, owner, { name, registry, scope, file: file.path, line: () => line });
      }
    }
  }
  return byOwner;
}

function isOwnOrDeclared(inventory: Inventory, owner: AnalysedPackage, name: string): boolean {
  return packagesNamed(inventory, owner, name).length > 0 || owner.facts.dependencies.some((one) => one.name === name);
}
