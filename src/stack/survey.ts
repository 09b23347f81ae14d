// The map of a repository: for each folder, which packages it belongs to and whether its files speak for them.
import { belongsTo, matchPackage } from "../catalog/lookup.js";
import type { Signature } from "../catalog/signature.js";
import { groupBy, memoize } from "../collections.js";
import type { Registry } from "../ecosystems/registries.js";
import { isSource } from "../source/index.js";
import type { Files } from "../tree/files.js";
import type { File } from "../tree/listing.js";
import { folderOf, nameOf } from "../tree/paths.js";
import { type AnalysedUnit, isAnalysed, type Unit } from "./units.js";
import { isAside, nest, startsNamespace, type Zone, zoneOfName } from "./zones.js";

export interface Place {
  /** Within its package: a package's own folder is "main", whatever its kind. */
  zone: Zone;
  /** The analysed packages that hold it, nearest first. */
  holders: readonly AnalysedUnit[];
  /** It lies in a package that is only listed. */
  isUnread?: boolean;
  /** It lies in static/ or the like, where scripts and styles are mostly copies of libraries. */
  isServed?: boolean;
  isNamespace?: boolean;
}

// The last three are libraries that people copy in whole.
const SERVED = /^(?:static|staticfiles|public|wwwroot|meta-inf|.+_files|font-?awesome.*|bootstrap-\d.*|jquery.*)$/i;

export class Survey {
  readonly units: readonly AnalysedUnit[];
  /** The paths of their manifests, some of which are programs. */
  readonly manifests: ReadonlySet<string>;
  #places: Map<string, Place>;

  readonly #declared = memoize(({ ecosystem, project }: AnalysedUnit) => {
    const matches = project.dependencies.flatMap(({ name, registry, scope }) =>
      scope === "local" ? [] : matchPackage(registry ?? ecosystem.registry, name),
    );
    return new Set(matches.map(({ signature }) => signature));
  });

  constructor(
    readonly files: Files,
    units: readonly Unit[],
    all: boolean,
  ) {
    this.units = units.filter(isAnalysed);
    this.manifests = new Set(this.units.flatMap(({ project }) => project.manifests));
    this.#places = mapPlaces(files, units, () => all);
    // A repository of nothing but loose examples is built with what they use.
    if (units.length === 0 && !files.all.some((file) => !isAside(this.placeOf(file).zone) && isSource(file))) {
      this.#places = mapPlaces(files, units, (zone) => all || zone === "example");
    }
  }

  placeOf({ folder }: Pick<File, "folder">): Place {
    return this.#places.get(folder) as Place;
  }

  /** The files that fit a pattern, outside docs, examples and fixtures. */
  find(pattern: string): readonly File[] {
    const found = this.files.find(pattern);
    return found.length === 0 ? found : found.filter((file) => !isAside(this.placeOf(file).zone));
  }

  /** The source files of the places that pass a test, folder by folder from the top. */
  sources(isChosen: (place: Place) => boolean): File[] {
    const sources: File[] = [];
    this.#places.forEach((place, folder) => {
      if (!isChosen(place)) return;
      for (const file of this.files.inFolder(folder)) if (isSource(file)) sources.push(file);
    });
    return sources;
  }

  /** The package that source in a language belongs to. Loose scripts have none. */
  ownerOfSource(file: File, registry: Registry): AnalysedUnit | undefined {
    return this.placeOf(file).holders.find((unit) => unit.ecosystem.registry === registry);
  }

  /** The package that a technology's file belongs to. At the root, a Dockerfile or a workflow is the repository's. */
  ownerOfConfig(file: File, signature: Signature): AnalysedUnit | undefined {
    const { holders } = this.placeOf(file);
    const fitting = holders.filter((unit) => belongsTo(signature, unit.ecosystem.registry));
    const nearest = fitting.filter(({ path }) => path === fitting[0]?.path);
    // A database's image fits each ecosystem in the folder, so only a driver can tell whose it is.
    if (nearest.length > 1) return nearest.find((unit) => this.#declared(unit).has(signature));
    return nearest[0] ?? (holders[0]?.path === "." ? undefined : holders[0]);
  }
}

function mapPlaces(files: Files, units: readonly Unit[], counts: (zone: Zone) => boolean): Map<string, Place> {
  const unitsAt = groupBy(units, (unit) => unit.path);
  const places = new Map<string, Place>();
  for (const folder of files.folders.keys()) {
    const parent: Place = places.get(folderOf(folder)) ?? { zone: "main", holders: [] };
    const here = unitsAt.get(folder);
    places.set(
      folder,
      here ? packagePlace(here, parent) : folder === "." ? parent : innerPlace(folder, parent, counts),
    );
  }
  return places;
}

function packagePlace(units: Unit[], parent: Place): Place {
  const analysed = units.filter(isAnalysed);
  if (analysed.length > 0) return { zone: "main", holders: [...analysed, ...parent.holders] };
  return { zone: units[0]?.kind ?? parent.zone, holders: parent.holders, isUnread: true };
}

function innerPlace(folder: string, parent: Place, counts: (zone: Zone) => boolean): Place {
  if (isAside(parent.zone)) return parent;
  const name = nameOf(folder);
  // GitHub runs only the workflows at the top.
  const named = name === ".github" && folder !== name ? "example" : zoneOfName(name);
  const isMereName = parent.isNamespace && named !== "test" && named !== "fixture";
  return {
    zone: isMereName || (isAside(named) && counts(named)) ? parent.zone : nest(parent.zone, named),
    holders: parent.holders,
    isServed: parent.isServed || SERVED.test(name),
    isNamespace: parent.isNamespace || startsNamespace(name, nameOf(folderOf(folder))),
  };
}
