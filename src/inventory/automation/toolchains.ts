// Each place that names a version of a runtime, a compiler or a manager.
import { compareText, defined, groupBy, unique } from "../../base/collections.js";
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
import { leadOf } from "../packages/lead.js";
import { ciJobsOf } from "./ci.js";
import { baseImagesOf, devContainersOf } from "./containers.js";

const KINDS: readonly ToolchainVersion["kind"][] = ["pinned", "image", "ci", "minimum"];

// Puts CI after every manifest: a range in CI is also of kind `minimum`, but says less about what the product needs.
const CI_DISTANCE = 1000;

interface Ranked {
  found: ToolchainVersion;
  /** How far from the top it applies. Among entries of one kind, the lowest comes first. */
  distance: number;
}

/** The main ecosystem's runtime comes first, and for each id the version to install. */
export const toolchainsOf: (inventory: Inventory) => Promise<ToolchainVersion[]> = onDemand(async (inventory) => {
  const toolchains = knownToolchains();
  const lead = await leadOf(inventory);
  const ecosystems = unique([...(lead ? [lead.ecosystem] : []), ...inventory.analysed.map((pkg) => pkg.ecosystem)]);
  const ranked = [
    ...(await inVersionFiles(inventory, toolchains)),
    ...inManifests(inventory),
    ...(await inContainers(inventory, toolchains)),
    ...(await inCi(inventory, toolchains)),
  ];
  // The order of the ids: those of the repository's ecosystems, then all known ones, then any others.
  const inOrder = [...ecosystems.flatMap((one) => one.toolchains), ...toolchains, ...ranked.map(({ found }) => found)];
  const ids = unique(inOrder.map(({ id }) => id));
  const refused = refusedAtTop(inventory, ranked);
  ranked.sort(
    (a, b) =>
      ids.indexOf(a.found.id) - ids.indexOf(b.found.id) ||
      Number(refused.has(a)) - Number(refused.has(b)) ||
      KINDS.indexOf(a.found.kind) - KINDS.indexOf(b.found.kind) ||
      a.distance - b.distance,
  );
  const firsts = new Map<string, ToolchainVersion>();
  for (const { id, version, kind, declared, isTarget, file, line } of ranked.map(({ found }) => found)) {
    const key = `${id} ${version} ${kind} ${isTarget} ${file}`;
    if (!firsts.has(key)) firsts.set(key, defined({ id, version, kind, declared, isTarget, file, line }));
  }
  return [...firsts.values()];
});

/** A version that one package names for itself is not the one to install if the top manifest asks for a later one. */
function refusedAtTop(inventory: Inventory, ranked: readonly Ranked[]): Set<Ranked> {
  const floors = ranked.filter(({ found, distance }) => distance === 0 && found.kind === "minimum");
  const isBelow = ({ id, version }: ToolchainVersion, floor: ToolchainVersion): boolean =>
    id === floor.id && !floor.version.startsWith(`${version}.`) && compareVersions(version, floor.version) < 0;
  const isInLowerPackage = ({ file }: ToolchainVersion): boolean =>
    inventory.placeOf({ folder: folderOf(file) }).holders.some(({ path }) => path !== ".");
  return new Set(
    ranked.filter(
      ({ found, distance }) =>
        distance >= 1 && floors.some((floor) => isBelow(found, floor.found)) && isInLowerPackage(found),
    ),
  );
}

/** Where two ecosystems list one toolchain, as those on the JVM do, the first describes it. */
export function knownToolchains(): Toolchain[] {
  const all = ECOSYSTEMS.flatMap(({ toolchains }) => toolchains);
  return all.filter((toolchain) => all.find(({ id }) => id === toolchain.id) === toolchain);
}

async function inVersionFiles(inventory: Inventory, toolchains: readonly Toolchain[]): Promise<Ranked[]> {
  const { files, analysed } = inventory;
  const managed = [...managedFolders(files)].filter((folder) => !isAside(inventory.placeOf({ folder }).zone));
  const above = analysed.flatMap(({ facts }) => (facts.workspace && isAbove(facts.workspace) ? [facts.workspace] : []));
  const ranked: Ranked[] = [];
  for (const toolchain of toolchains) {
    const own = toolchain.versionFiles?.flatMap((name) => inventory.find(name).map(({ folder }) => folder)) ?? [];
    for (const folder of unique([...own, ...managed, ...above]).sort(compareText)) {
      for (const found of await pinsIn(files, folder, toolchain)) ranked.push({ found, distance: distanceOf(folder) });
    }
  }
  return ranked;
}

/** What the manifests say: those of main packages first, and among them the version that most packages name. */
function inManifests({ analysed }: Inventory): Ranked[] {
  const named = analysed.flatMap(({ kind, facts }) =>
    (facts.toolchains ?? []).map((found) => ({ found, isMain: kind === "main", key: `${found.id} ${found.version}` })),
  );
  const alike = groupBy(named, ({ key }) => key);
  const count = (key: string): number => alike.get(key)?.length ?? 0;
  return named
    .sort((a, b) => Number(b.isMain) - Number(a.isMain) || count(b.key) - count(a.key))
    .map(({ found }) => ({ found, distance: distanceOf(folderOf(found.file)) }));
}

async function inContainers(inventory: Inventory, toolchains: readonly Toolchain[]): Promise<Ranked[]> {
  const features = (await devContainersOf(inventory)).flatMap((one) => one.features);
  return [
    ...(await baseImagesOf(inventory)).flatMap((use) => versionsInImage(use, "image", toolchains)),
    ...features.flatMap((feature) => versionsOfFeature(feature, toolchains)),
  ].map((found) => ({ found, distance: distanceOf(folderOf(found.file)) }));
}

/** Jobs that check changes come before others, such as a nightly build. Among them, the newest release is first. */
async function inCi(inventory: Inventory, toolchains: readonly Toolchain[]): Promise<Ranked[]> {
  const isPreRelease = ({ found }: Ranked): number => Number(/[a-z]/.test(found.version));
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
