// Every dependency of the repository, whether or not the catalogue knows it.
import { compareText } from "../../base/collections.js";
import type { ListedDependency } from "../../base/terms.js";
import { automationDependencies } from "../../readers/automation/dependencies.js";
import { baseImagesOf } from "../automation/containers.js";
import { type Inventory, onDemand } from "../inventory.js";
import { directOfPackages } from "./direct.js";
import { lockedOf } from "./locked.js";

/** Those of packages, and actions and base images. Sorted by package, and then by purl. */
export const directDependencies: (inventory: Inventory) => Promise<ListedDependency[]> = onDemand(async (inventory) => {
  const ofPackages = [...(await directOfPackages(inventory)).values()].flat().map(({ listed }) => listed);
  const ofAutomation = await automationDependencies(inventory.files, {
    actionFiles: [...inventory.find("action.yml"), ...inventory.find("action.yaml")].map(({ path }) => path),
    images: await baseImagesOf(inventory),
    packageOf: (folder) => inventory.placeOf({ folder })?.holders[0]?.path ?? ".",
  });
  return [...ofPackages, ...ofAutomation].sort(byPackageAndPurl);
});

/** The direct dependencies, and all else that their lock files hold. */
export async function allDependencies(inventory: Inventory): Promise<ListedDependency[]> {
  return [...(await directDependencies(inventory)), ...(await lockedOf(inventory)).indirect].sort(byPackageAndPurl);
}

function byPackageAndPurl(a: ListedDependency, b: ListedDependency): number {
  return compareText(a.package, b.package) || Number(b.direct) - Number(a.direct) || compareText(a.purl, b.purl);
}
