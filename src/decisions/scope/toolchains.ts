// Which toolchains the product needs, and which version of each is the one to install.

import { defined, groupBy, unique } from "../../base/collections.js";
import { folderOf } from "../../base/paths.js";
import { rulesOut } from "../../base/ranges.js";
import type { ToolchainVersion } from "../../base/terms.js";
import { knownToolchains, type Stated, statedToolchains } from "../../inventory/automation/toolchains.js";
import type { Inventory } from "../../inventory/inventory.js";
import type { AnalysedPackage } from "../../inventory/packages/package.js";
import { isHelperPath } from "../../readers/source/file-names.js";
import type { Preference } from "../decision.js";
import { assetPackages } from "./code.js";

const KINDS: readonly ToolchainVersion["kind"][] = ["pinned", "image", "ci", "minimum"];

type Entry = Stated & { isRefused: boolean; isForHelpers: boolean };

/** The entries of one toolchain are sorted by these, and the first is the one to install. */
export const VERSION_PREFERENCES: readonly Preference<Entry>[] = [
  {
    name: "accepted-by-the-product",
    says: "A version that the product's own range rules out, by its floor or its ceiling, comes last.",
    example: 'An .nvmrc of 16, beside "engines": {"node": ">=22"}.',
    rank: ({ isRefused }) => !isRefused,
  },
  {
    name: "named-for-the-product",
    says: "A version that only tests, scripts or a support package name comes after the product's.",
    example: "The Python of tests/load/Dockerfile.",
    rank: ({ isForHelpers }) => !isForHelpers,
  },
  {
    name: "firmest-kind",
    says: "A pin comes first, then a container's base, then CI, then the floor of a range.",
    example: ".nvmrc before the Dockerfile's node:24.",
    rank: ({ found }) => -KINDS.indexOf(found.kind),
  },
  {
    name: "nearest-the-top",
    says: "The file nearest the top comes first. In CI, a job that checks changes does, with its newest release.",
    example: "Python 3.13, of a matrix from 3.10 to 3.13.",
    rank: ({ distance }) => -distance,
  },
];

/** The main ecosystem's runtime comes first. `commands` are all that the report prints. */
export async function toolchainsOf(inventory: Inventory, commands: readonly string[]): Promise<ToolchainVersion[]> {
  const words = new Set(commands.flatMap((command) => command.split(/[\s/]+/)));
  const isNeeded = (pkg: AnalysedPackage): boolean =>
    pkg.kind !== "support" || assetPackages(inventory).has(pkg) || words.has(pkg.facts.manager ?? "");
  const packages = inventory.analysed.filter(isNeeded);
  const ecosystems = unique([inventory.product?.ecosystem ?? [], packages.map((pkg) => pkg.ecosystem)].flat());
  const own = ecosystems.flatMap(({ toolchains, runsOn = [] }) => [...toolchains.map(({ id }) => id), ...runsOn]);
  const runtimes = ecosystems.flatMap(({ toolchains: [runtime], runsOn = [] }) => [runtime?.id, ...runsOn]);
  const certain = new Set([...words, ...runtimes, ...packages.map(({ facts }) => facts.manager)]);

  const byId = groupBy(await statedToolchains(inventory), ({ found }) => found.id);
  return unique([...own, ...knownToolchains().map(({ id }) => id), ...byId.keys()]).flatMap((id) => {
    // Another manager or runtime of the ecosystem, such as Bun beside npm, may serve only one job of CI.
    const isOutsideCi = byId.get(id)?.some(({ found }) => found.kind !== "ci");
    const scope = certain.has(id) || (own.includes(id) && isOutsideCi) ? "product" : "support";
    const entries = inOrder(inventory, byId.get(id) ?? []).map(({ found }) => defined({ ...found, scope } as const));
    // One file may set the target of a library and of an application.
    const byPlace = groupBy(entries, ({ version, kind, file }) => `${version} ${kind} ${file}`);
    return [...byPlace.values()].flatMap((same) => same.find(({ isTarget }) => isTarget) ?? same.slice(0, 1));
  });
}

function inOrder(inventory: Inventory, stated: readonly Stated[]): Entry[] {
  const ranges = stated.filter(({ found, pkg }) => pkg?.kind === "main" && found.kind === "minimum");
  const top = ranges.filter(({ distance }) => ranges.every((other) => distance <= other.distance));
  const entries = stated.map((one): Entry => {
    const [nearest] = inventory.placeOf({ folder: folderOf(one.found.file) })?.holders ?? [];
    const { kind, file, version } = one.found;
    const isInHelper = nearest?.kind === "support" && nearest.path !== "." && !assetPackages(inventory).has(nearest);
    // Packages side by side may each have a range of their own.
    const isRefused = top.length > 0 && !top.includes(one) && top.every(({ found }) => rulesOut(found, version));
    const isHelperImage = kind === "image" && isHelperPath(file) && !file.includes("devcontainer");
    return { ...one, isRefused, isForHelpers: isInHelper || isHelperImage };
  });
  const compare = (a: Entry, b: Entry): number =>
    VERSION_PREFERENCES.map(({ rank }) => Number(rank(b)) - Number(rank(a))).find((order) => order !== 0) ?? 0;
  return entries.sort(compare);
}
