import { belongsTo } from "../../catalog/catalog.js";
import type { Signature } from "../../catalog/signature.js";
import type { File } from "../../tree/listing.js";
import type { Inventory } from "../inventory.js";
import { type AnalysedPackage, declaredBy } from "../packages/package.js";

/** The package that a technology's file belongs to. At the root, a Dockerfile or a workflow is the repository's. */
export function ownerOfConfig(
  inventory: Inventory,
  file: Pick<File, "folder">,
  signature: Signature,
): AnalysedPackage | undefined {
  const { holders } = inventory.placeOf(file);
  const fitting = holders.filter((pkg) => belongsTo(signature, pkg.ecosystem.registry));
  const nearest = fitting.filter(({ path }) => path === fitting[0]?.path);
  // A database's image fits each ecosystem in the folder, so only a driver can tell whose it is.
  if (nearest.length > 1) return nearest.find((pkg) => declaredBy(inventory.catalog, pkg).includes(signature));
  return nearest[0] ?? (holders[0]?.path === "." ? undefined : holders[0]);
}
