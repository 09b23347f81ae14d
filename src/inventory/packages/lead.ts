// The "lead": the main ecosystem, and the package of it whose manager and commands are the repository's.
import { groupBy } from "../../base/collections.js";
import { depthOf } from "../../base/paths.js";
import type { Ecosystem } from "../../readers/ecosystems/ecosystem.js";
import { sourceFileCounts } from "../code/sizes.js";
import { type Inventory, onDemand } from "../inventory.js";
import { type AnalysedPackage, declares } from "./package.js";

export interface Lead {
  ecosystem: Ecosystem;
  /** Its main package nearest the top; of several, a server, then the one with most code. Loose scripts have none. */
  pkg: AnalysedPackage | undefined;
}

/** Undefined where there is no product code, or where no reader knows its language. */
export const leadOf: (inventory: Inventory) => Promise<Lead | undefined> = onDemand(async (inventory) => {
  const ecosystem = inventory.product?.ecosystem;
  if (!ecosystem) return undefined;
  const own = inventory.analysed.filter((pkg) => pkg.kind === "main" && pkg.ecosystem === ecosystem);
  // A workspace's root may have no code but that of its members.
  const membersOf = groupBy(own, ({ facts, path }) => facts.workspace ?? path);
  const sizeOf = (pkg: AnalysedPackage): number =>
    (membersOf.get(pkg.path) ?? [pkg]).reduce((sum, one) => sum + (sourceFileCounts(inventory).get(one) ?? 0), 0);
  // Where the ecosystem is not the browser's, what lies beside a server is built into it: a library, a Yew front end.
  const isServer = (pkg: AnalysedPackage): number =>
    Number(!ecosystem.registry.isForBrowsers && declares(inventory.catalog, pkg, "backend"));
  const [pkg] = own.sort(
    (a, b) =>
      depthOf(a.path) - depthOf(b.path) ||
      isServer(b) - isServer(a) ||
      sizeOf(b) - sizeOf(a) ||
      b.facts.dependencies.length - a.facts.dependencies.length,
  );
  return { ecosystem, pkg };
});

/** The name of the product's language, where no reader knows it. */
export function unsupportedLanguage({ product }: Inventory): string | undefined {
  return product?.ecosystem ? undefined : product?.name;
}
