// Corrects the packages' kinds once it is known what the product is written in. A Terraform module is `support` beside
// an application, but `main` in a repository of infrastructure.
import type { Catalog } from "../catalog/catalog.js";
import type { Files } from "../tree/files.js";
import type { Package } from "./packages/package.js";
import { hasFramework, type Product } from "./product.js";

/**
 * Changes `packages` in place. A product with no manifest, such as a set of shell scripts, gets a package at the root.
 */
export async function settleKinds(
  files: Files,
  catalog: Catalog,
  packages: Package[],
  product?: Product,
): Promise<void> {
  const ecosystem = product?.ecosystem;
  const toolUsers = packages.filter((pkg) => pkg.ecosystem.takesToolsFrom);
  for (const pkg of packages) {
    if (pkg.isKindForced || pkg.ecosystem === ecosystem) continue;
    const isOutweighed = product !== undefined && !product.partners.includes(pkg.ecosystem.name);
    if (
      pkg.kind === "main" &&
      (pkg.ecosystem.usuallySupports || isOutweighed || bringsTools(catalog, pkg, toolUsers))
    ) {
      pkg.kind = "support";
    }
    if (pkg.ecosystem.usuallySupports && pkg.facts) pkg.facts = { ...pkg.facts, defaultCommands: {} };
  }
  if (!ecosystem?.usuallySupports) return;
  const own = packages.filter((pkg) => pkg.ecosystem === ecosystem && (pkg.kind === "main" || pkg.kind === "support"));
  if (own.length === 0) {
    const reader = await ecosystem.load();
    const facts = await reader.read(files, ".");
    if (facts) packages.unshift({ path: ".", ecosystem, reader, kind: "main", isKindForced: false, facts });
  } else if (!own.some(({ kind }) => kind === "main")) {
    for (const pkg of own) if (!pkg.isKindForced) pkg.kind = "main";
  }
}

/**
 * Whether a package may become main where none is. A docs site may not, if the product is code that has no manifest.
 */
export function mayBeProduct({ isKindForced, ecosystem, kind }: Package, product: Product | undefined): boolean {
  if (isKindForced) return false;
  return product
    ? ecosystem === product.ecosystem && kind === "support"
    : !ecosystem.usuallySupports || kind === "example";
}

/**
 * Whether a package only brings the tools of another in its folder, as the package.json beside Solidity contracts does.
 */
function bringsTools(catalog: Catalog, pkg: Package, users: readonly Package[]): boolean {
  const isUser = (other: Package): boolean =>
    other.ecosystem.takesToolsFrom === pkg.ecosystem.name && other.path === pkg.path;
  return users.some(isUser) && !hasFramework(catalog, pkg);
}
