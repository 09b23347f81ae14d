// Reads the facts that queries are asked of. It needs a repository, so the page does not load it.
import { compareText, defined } from "../../base/collections.js";
import { folderOf } from "../../base/paths.js";
import { VERSION } from "../../base/release.js";
import type { ListedDependency, Unread } from "../../base/terms.js";
import { isAside } from "../../inventory/code/zones.js";
import { allDependencies, directDependencies } from "../../inventory/dependencies/index.js";
import type { Inventory } from "../../inventory/inventory.js";
import { findingsOf } from "../../inventory/technologies/findings.js";
import { ECOSYSTEMS } from "../../readers/ecosystems/index.js";
import { unreadIn } from "../../readers/unread.js";
import { isVendoredFolder } from "../../tree/vendored.js";
import { stackOf } from "../stack/answer.js";
import type { StackReport } from "../stack/report.js";
import type { PackageFiles, TaggedImage } from "./facts.js";
import { imagesOfUnknownVersion, unknownImages } from "./unknown-images.js";

export interface GatheredFacts {
  stackprint: string;
  report: StackReport;
  dependencies: ListedDependency[];
  transitive?: boolean;
  unread: Unread[];
  manifests: PackageFiles[];
  images?: TaggedImage[];
  ownTechnologies?: string[];
}

export async function gatherFacts(inventory: Inventory, transitive = false): Promise<GatheredFacts> {
  // First, so that the report's diagnostics have what went wrong in the lock files.
  const dependencies = await (transitive ? allDependencies : directDependencies)(inventory);
  const report = await stackOf(inventory);
  const manifests = inventory.analysed.map(({ path, ecosystem, facts: { manifests, lockFile } }) =>
    defined({ package: path, ecosystem: ecosystem.name, file: manifests[0] ?? lockFile ?? path, lockFile }),
  );
  const images = [...(await imagesOf(inventory, report)), ...(await imagesOfUnknownVersion(inventory))];
  const own = inventory.catalog.added.map(({ id }) => id);
  return defined({
    stackprint: VERSION,
    report,
    dependencies,
    transitive: transitive || undefined,
    unread: [...unreadOf(inventory, report, manifests), ...(await unknownImages(inventory))],
    manifests,
    images: images.length > 0 ? images : undefined,
    ownTechnologies: own.length > 0 ? own : undefined,
  });
}

/** A submodule in vendor/ or docs/ has a diagnostic, but would not have counted even if it had been read. */
function unreadOf(
  inventory: Inventory,
  { diagnostics, packages }: StackReport,
  manifests: readonly PackageFiles[],
): Unread[] {
  function wouldCount(folder: string): boolean {
    if (inventory.files.folders.has(folder)) return !isAside(inventory.placeOf({ folder }).zone);
    return !isVendoredFolder(folder.toLowerCase()) && wouldCount(folderOf(folder));
  }
  const lockFiles = manifests.map(({ ecosystem, lockFile }) => ({ ecosystem, file: lockFile }));
  const withoutReader = ECOSYSTEMS.flatMap(({ unreadBuildFiles = [] }) => unreadBuildFiles)
    .flatMap((name) => inventory.find(name))
    .map(({ path }) => ({ code: "no-reader", file: path, message: "not read: its build system has no reader" }));
  return unreadIn([...diagnostics, ...withoutReader], [...packages, ...manifests, ...lockFiles]).filter(
    ({ file = ".", holds }) => !holds.includes("anything") || wouldCount(file),
  );
}

/** The report has these versions too, but not the place of each. */
async function imagesOf(inventory: Inventory, { services = [] }: StackReport): Promise<TaggedImage[]> {
  const keyOf = ({ id, version, file }: TaggedImage): string => `${id} ${version} ${file}`;
  const images = new Map<string, TaggedImage>();
  for (const [{ id }, { kept }] of await findingsOf(inventory)) {
    for (const { tag, file, line } of kept) {
      const image = tag && defined({ id, version: tag.version, file, line: line?.() });
      if (image && !images.has(keyOf(image))) images.set(keyOf(image), image);
    }
  }
  for (const service of services) images.delete(keyOf(service));
  return [...images].sort(([a], [b]) => compareText(a, b)).map(([, image]) => image);
}
