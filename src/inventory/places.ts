// For each folder: which packages it belongs to, and whether its files count for them.
import { groupBy } from "../base/collections.js";
import { folderOf, nameOf } from "../base/paths.js";
import type { Files } from "../tree/files.js";
import { type AnalysedPackage, isAnalysed, type Package } from "./package.js";
import { isAside, nest, startsNamespace, type Zone, zoneOfFolder } from "./zones.js";

export interface Place {
  /** Within its package: a package's own folder is "main", whatever its kind. */
  zone: Zone;
  /** The analysed packages that hold it, nearest first. */
  holders: readonly AnalysedPackage[];
  /** It lies in a package that is only listed. */
  isUnread?: boolean;
  /** It lies in static/ or the like, where scripts and styles are mostly copies of libraries. */
  isServed?: boolean;
  isNamespace?: boolean;
}

// The last three are libraries that people copy in whole.
const SERVED = /^(?:static|staticfiles|public|wwwroot|meta-inf|.+_files|font-?awesome.*|bootstrap-\d.*|jquery.*)$/i;

export function mapPlaces(
  files: Files,
  packages: readonly Package[],
  counts: (zone: Zone) => boolean,
  imported: ReadonlySet<string>,
): Map<string, Place> {
  const packagesAt = groupBy(packages, (pkg) => pkg.path);
  const places = new Map<string, Place>();
  for (const folder of files.folders.keys()) {
    const parent: Place = places.get(folderOf(folder)) ?? { zone: "main", holders: [] };
    const here = packagesAt.get(folder);
    places.set(
      folder,
      here
        ? packagePlace(here, parent)
        : folder === "."
          ? parent
          : innerPlace(folder, parent, counts, imported.has(folder)),
    );
  }
  return places;
}

function packagePlace(packages: Package[], parent: Place): Place {
  const analysed = packages.filter(isAnalysed);
  if (analysed.length > 0) return { zone: "main", holders: [...analysed, ...parent.holders] };
  return { zone: packages[0]?.kind ?? parent.zone, holders: parent.holders, isUnread: true };
}

function innerPlace(folder: string, parent: Place, counts: (zone: Zone) => boolean, isImported: boolean): Place {
  if (isAside(parent.zone)) return parent;
  const name = nameOf(folder);
  const above = folderOf(folder);
  const isAtTop = above === (parent.holders[0]?.path ?? ".");
  // GitHub runs only the workflows at the top.
  const named = name === ".github" && folder !== name ? "example" : zoneOfFolder(name, nameOf(above), isAtTop);
  const isMereName = isImported || (parent.isNamespace && named !== "test" && named !== "fixture");
  return {
    zone: isMereName || (isAside(named) && counts(named)) ? parent.zone : nest(parent.zone, named),
    holders: parent.holders,
    isServed: parent.isServed || SERVED.test(name),
    isNamespace: parent.isNamespace || startsNamespace(name, nameOf(above)),
  };
}
