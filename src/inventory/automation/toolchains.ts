// Each place that names a version of a runtime, a compiler or a manager.

import { compareText, groupBy, unique } from "../../base/collections.js";
import { depthOf, folderOf, isAbove } from "../../base/paths.js";
import type { ToolchainVersion } from "../../base/terms.js";
import { compareVersions } from "../../base/versions.js";
import { versionsInImage, versionsInJob, versionsOfFeature } from "../../readers/automation/toolchains.js";
import { managedFolders } from "../../readers/automation/version-files.js";
import { ECOSYSTEMS } from "../../readers/ecosystems/index.js";
import { pinsIn } from "../../readers/ecosystems/runtime.js";
import type { Toolchain } from "../../readers/ecosystems/toolchain.js";
import { isAside } from "../code/zones.js";
import { type Inventory, onDemand } from "../inventory.js";
import type { AnalysedPackage } from "../packages/package.js";
import { ciJobsOf } from "./ci.js";
import { baseImagesOf, devContainersOf } from "./containers.js";

// Puts CI after every manifest: a range in CI is also of kind `minimum`, but says less about what the product needs.
const CI_DISTANCE = 1000;

export interface Stated {
  found: ToolchainVersion;
  /** How far from the top it applies. */
  distance: number;
  /** The package whose manifest states it. */
  pkg?: AnalysedPackage;
}

export const statedToolchains: (inventory: Inventory) => Promise<Stated[]> = onDemand(async (inventory) => {
  const toolchains = knownToolchains();
  return [
    ...(await inVersionFiles(inventory, toolchains)),
    ...inManifests(inventory),
    ...(await inContainers(inventory, toolchains)),
    ...(await inCi(inventory, toolchains)),
  ];
});

/** Where two ecosystems list one toolchain, as those on the JVM do, the first describes it. */
export function knownToolchains(): Toolchain[] {
  const all = ECOSYSTEMS.flatMap(({ toolchains }) => toolchains);
  return all.filter((toolchain) => all.find(({ id }) => id === toolchain.id) === toolchain);
}

async function inVersionFiles(inventory: Inventory, toolchains: readonly Toolchain[]): Promise<Stated[]> {
  const { files, analysed } = inventory;
  const managed = [...managedFolders(files)].filter((folder) => !isAside(inventory.placeOf({ folder }).zone));
  const above = analysed.flatMap(({ facts }) => (facts.workspace && isAbove(facts.workspace) ? [facts.workspace] : []));
  const stated: Stated[] = [];
  for (const toolchain of toolchains) {
    const own = toolchain.versionFiles?.flatMap((name) => inventory.find(name).map(({ folder }) => folder)) ?? [];
    for (const folder of unique([...own, ...managed, ...above]).sort(compareText)) {
      for (const found of await pinsIn(files, folder, toolchain)) stated.push({ found, distance: distanceOf(folder) });
    }
  }
  return stated;
}

/** What the manifests say: those of main packages first, and among them the version that most packages name. */
function inManifests({ analysed }: Inventory): Stated[] {
  const named = analysed.flatMap((pkg) =>
    (pkg.facts.toolchains ?? []).map((found) => ({ found, pkg, key: `${found.id} ${found.version}` })),
  );
  const alike = groupBy(named, ({ key }) => key);
  const count = (key: string): number => alike.get(key)?.length ?? 0;
  return named
    .sort((a, b) => Number(b.pkg.kind === "main") - Number(a.pkg.kind === "main") || count(b.key) - count(a.key))
    .map(({ found, pkg }) => ({ found, pkg, distance: distanceOf(folderOf(found.file)) }));
}

async function inContainers(inventory: Inventory, toolchains: readonly Toolchain[]): Promise<Stated[]> {
  const features = (await devContainersOf(inventory)).flatMap((one) => one.features);
  return [
    ...(await baseImagesOf(inventory)).flatMap((use) => versionsInImage(use, "image", toolchains)),
    ...features.flatMap((feature) => versionsOfFeature(feature, toolchains)),
  ].map((found) => ({ found, distance: distanceOf(folderOf(found.file)) }));
}

/** Jobs that check changes come before others, such as a nightly build. Among them, the newest release is first. */
async function inCi(inventory: Inventory, toolchains: readonly Toolchain[]): Promise<Stated[]> {
  const isPreRelease = ({ found }: Stated): number => Number(/[a-z]/.test(found.version));
  return (await ciJobsOf(inventory))
    .flatMap((job) =>
      versionsInJob(job, toolchains).map((found) => ({
        found,
        distance: CI_DISTANCE + Number(job.trigger === "other"),
      })),
    )
    .sort((a, b) => isPreRelease(a) - isPreRelease(b) || compareVersions(b.found.version, a.found.version));
}

/** A workspace above the scanned folder comes after the folder itself (0), and before its subfolders (1 and more). */
function distanceOf(folder: string): number {
  return isAbove(folder) ? 0.5 : depthOf(folder);
}
