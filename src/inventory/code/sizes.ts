// Which files are the repository's code, whose they are, and how much there is in each language.
import { groupBy } from "../../base/collections.js";
import { isWithin, join } from "../../base/paths.js";
import { languageByExtension, readSizes } from "../../readers/source/amounts.js";
import { isTestFile, isToolFile } from "../../readers/source/file-names.js";
import { isDocument, isSource } from "../../readers/source/index.js";
import { LANGUAGES } from "../../readers/source/languages.js";
import { mayUseQt } from "../../readers/source/shared-extensions.js";
import type { File } from "../../tree/listing.js";
import { type Inventory, onDemand } from "../inventory.js";
import type { AnalysedPackage, Package } from "../packages/package.js";
import type { Place } from "./places.js";
import { isAside } from "./zones.js";

export interface CodeFile {
  file: File;
  /** The nearest package of its language. Undefined for a loose script. */
  owner: AnalysedPackage | undefined;
  /** The name of its ecosystem, or of a language that has no reader. Undefined where only its text can tell. */
  language: string | undefined;
  /** It lies in scripts/ or the like, or is named as a tool's settings are. */
  isHelper: boolean;
}

/** In characters. An empty file still counts, and a generated one cannot outweigh a product. */
export const FILE_SIZE = { least: 100, most: 50_000 };
const SAMPLE_SIZE = 24;

/** Leaves out tests, docs, examples, markup and the copies of libraries in static/. It opens no file. */
export const codeFilesOf: (inventory: Inventory) => readonly CodeFile[] = onDemand((inventory) => {
  const found: CodeFile[] = [];
  const hasQt = mayUseQt(inventory.files);
  for (const [folder, files] of inventory.files.folders) {
    const place = inventory.placeOf({ folder });
    if (files.length === 0 || place.zone === "test" || place.isServed || place.isUnread) continue;
    const user = userOfScripts(folder, place);
    // A chart's templates are its code, where elsewhere they would be examples.
    if (isAside(place.zone) && !(user && /(?:^|\/)templates(?:\/|$)/.test(folder))) continue;
    for (const file of files) {
      const known = languageByExtension(file, hasQt);
      if (!known || isTestFile(file.name)) continue;
      const owner = user ?? ownerOf(inventory, file);
      // Some manifests are programs, but a Terraform module's are all the code that it has.
      if (inventory.manifests.has(file.path) && !place.holders[0]?.ecosystem.usuallySupports) continue;
      const language = known.name && (owner?.ecosystem.name ?? known.name);
      found.push({ file, owner, language, isHelper: !user && (place.zone === "support" || isToolFile(file)) });
    }
  }
  return found;
});

/** Each package's code, less that of the packages inside it. */
export const codeByPackage: (inventory: Inventory) => ReadonlyMap<Package | undefined, CodeFile[]> = onDemand(
  (inventory) => groupBy(codeFilesOf(inventory), ({ owner }) => owner),
);

export const sourceFileCounts: (inventory: Inventory) => ReadonlyMap<Package, number> = onDemand((inventory) => {
  const count = (pkg: Package): number =>
    (codeByPackage(inventory).get(pkg) ?? []).filter(({ file }) => isSource(file)).length;
  return new Map(inventory.analysed.map((pkg) => [pkg, count(pkg)]));
});

/** The characters of code in each language, estimated from a sample of each type of file. */
export async function measureCode({ files }: Inventory, code: readonly CodeFile[]): Promise<Map<string, number>> {
  const sizes = new Map<string, number>();
  for (const group of groupBy(code, ({ language, file }) => `${language} ${file.extension}`).values()) {
    const step = Math.max(1, group.length / SAMPLE_SIZE);
    for (let i = 0; i < group.length; i += step) {
      const { file, language } = group[Math.floor(i)] as CodeFile;
      for (const [name, length] of await readSizes(files, file, language)) {
        sizes.set(name, (sizes.get(name) ?? 0) + step * Math.min(FILE_SIZE.least + length, FILE_SIZE.most));
      }
    }
  }
  return sizes;
}

function ownerOf(inventory: Inventory, file: File): AnalysedPackage | undefined {
  const registry = LANGUAGES.get(file.extension)?.registry;
  if (registry) return inventory.ownerOfSource(file, registry);
  const { holders } = inventory.placeOf(file);
  if (isDocument(file)) return holders.find(({ ecosystem }) => !ecosystem.registry.isForBrowsers);
  return holders.find(({ ecosystem }) => ecosystem.alsoBuilds?.includes(file.extension));
}

/** A role's Python modules are Ansible code, and the R scripts of a pipeline's steps are the pipeline's. */
function userOfScripts(folder: string, { holders }: Place): AnalysedPackage | undefined {
  const nearest = holders.filter(({ path }) => path === holders[0]?.path);
  if (nearest.some(({ ecosystem, facts }) => !ecosystem.usuallySupports && facts.name)) return undefined;
  return nearest.find(({ ecosystem, path }) =>
    ecosystem.usuallySupports?.scriptFolders.some((name) => isWithin(join(path, name), folder)),
  );
}
