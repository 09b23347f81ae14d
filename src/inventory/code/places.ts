// For each folder: which packages it belongs to, and whether its files count for them.
import { groupBy } from "../../base/collections.js";
import { folderOf, nameOf } from "../../base/paths.js";
import { holdsSite } from "../../readers/automation/page-hosts.js";
import type { Files } from "../../tree/files.js";
import { type AnalysedPackage, isAnalysed, type Package } from "../packages/package.js";
import { isAside, nest, startsNamespace, type Zone, zoneOfFolder } from "./zones.js";

export interface Place {
  /** What the folder is for within its package. A package's own folder is "main", whatever the package's kind. */
  zone: Zone;
  /** The analysed packages that hold it, nearest first. */
  holders: readonly AnalysedPackage[];
  /** It lies in a package whose manifests are not read, such as an example. */
  isUnread?: boolean;
  /** It lies in static/ or the like, where scripts and styles are mostly copies of libraries. */
  isServed?: boolean;
  /** It lies below app/, src/main/ or the like, where a folder called docs or example is a route or a Java package. */
  isNamespace?: boolean;
}

const SERVED_FOLDERS = ["static", "staticfiles", "public", "wwwroot", "meta-inf", "l10n"];
/** The report_files/ in which a rendered page keeps its scripts, and libraries that people copy in whole. */
const COPIED_ASSETS = /._files$|^(?:font-?awesome|bootstrap-\d|jquery)/i;

/**
 * `isCounted` says which of docs, examples and fixtures count as product code. `imported` are the folders that do so
 * because product code imports them.
 */
export function mapPlaces(
  files: Files,
  packages: readonly Package[],
  isCounted: (zone: Zone) => boolean,
  imported: ReadonlySet<string>,
): Map<string, Place> {
  const packagesAt = groupBy(packages, (pkg) => pkg.path);
  const places = new Map<string, Place>();
  for (const folder of files.folders.keys()) {
    const parent: Place = places.get(folderOf(folder)) ?? { zone: "main", holders: [] };
    const here = packagesAt.get(folder);
    if (here) places.set(folder, packagePlace(here, parent));
    else if (folder === ".") places.set(folder, parent);
    else if (!isCounted("docs") && isWebsite(files, folder, parent)) places.set(folder, { ...parent, zone: "docs" });
    else places.set(folder, innerPlace(folder, parent, isCounted, imported.has(folder)));
  }
  return places;
}

/** A generated site right inside a program or a library is its docs, though it has no manifest. */
function isWebsite(files: Files, folder: string, { holders: [pkg] }: Place): boolean {
  const isProgram = pkg?.path === folderOf(folder) && (!pkg.ecosystem.registry.isForBrowsers || pkg.facts.isLibrary);
  return !!isProgram && !pkg.ecosystem.usuallySupports && holdsSite(files, folder);
}

function packagePlace(packages: Package[], parent: Place): Place {
  const analysed = packages.filter(isAnalysed);
  if (analysed.length > 0) return { zone: "main", holders: [...analysed, ...parent.holders] };
  return { zone: packages[0]?.kind ?? parent.zone, holders: parent.holders, isUnread: true };
}

function innerPlace(folder: string, parent: Place, isCounted: (zone: Zone) => boolean, isImported: boolean): Place {
  if (isAside(parent.zone)) return parent;
  const name = nameOf(folder);
  const above = folderOf(folder);
  const isAtTop = above === (parent.holders[0]?.path ?? ".");
  // GitHub runs only the workflows in the top .github/, so one further down belongs to a template.
  const suggested = name === ".github" && folder !== name ? "example" : zoneOfFolder(name, nameOf(above), isAtTop);
  const nameMisleads = isImported || (parent.isNamespace && suggested !== "test" && suggested !== "fixture");
  return {
    zone: nameMisleads || (isAside(suggested) && isCounted(suggested)) ? parent.zone : nest(parent.zone, suggested),
    holders: parent.holders,
    isServed: parent.isServed || isServedFolder(name),
    isNamespace: parent.isNamespace || startsNamespace(name, nameOf(above)),
  };
}

function isServedFolder(name: string): boolean {
  return SERVED_FOLDERS.includes(name.toLowerCase()) || COPIED_ASSETS.test(name);
}
