// What is known of one repository: its files, its packages, and where each folder belongs. Every question starts
// here. The other facts (technologies, toolchains, dependencies, tasks) have a file each, and are read on demand.
import { folderOf } from "../base/paths.js";
import type { Diagnostic } from "../base/terms.js";
import type { Catalog } from "../catalog/catalog.js";
import type { Ecosystem } from "../readers/ecosystems/ecosystem.js";
import type { Registry } from "../readers/ecosystems/registry.js";
import type { Overrides } from "../readers/overrides.js";
import { isSource } from "../readers/source/index.js";
import type { Files } from "../tree/files.js";
import type { File } from "../tree/listing.js";
import { mapPlaces, type Place } from "./code/places.js";
import { isAside } from "./code/zones.js";
import { type AnalysedPackage, isAnalysed, type Package } from "./packages/package.js";

/** What the product is written in. */
export interface Product {
  name: string;
  /** Undefined for a language that has no reader. */
  ecosystem?: Ecosystem;
}

export interface InventoryOptions {
  catalog: Catalog;
  overrides: Overrides;
  /** Count docs, examples and fixtures too. */
  all: boolean;
  /** The folders that are product code in spite of their names. */
  imported?: ReadonlySet<string>;
  product?: Product;
}

/** `takeInventory`, in decisions/kinds, makes one. */
export class Inventory {
  readonly catalog: Catalog;
  readonly overrides: Overrides;
  /** Undefined where there is no product code. */
  readonly product: Product | undefined;
  /** The packages whose manifests were read. */
  readonly analysed: readonly AnalysedPackage[];
  /** Those of them that are the product. */
  readonly main: readonly AnalysedPackage[];
  /** The paths of the analysed packages' manifests. Some look like source files, but are not product code. */
  readonly manifests: ReadonlySet<string>;
  #places: Map<string, Place>;

  constructor(
    readonly files: Files,
    /** Sorted by path. */
    readonly packages: readonly Package[],
    readonly options: InventoryOptions,
  ) {
    const { all, imported = new Set() } = options;
    this.catalog = options.catalog;
    this.overrides = options.overrides;
    this.product = options.product;
    this.analysed = packages.filter(isAnalysed);
    this.main = this.analysed.filter(({ kind }) => kind === "main");
    this.manifests = new Set(this.analysed.flatMap(({ facts }) => facts.manifests));
    this.#places = mapPlaces(files, packages, () => all, imported);
    // If there is no package and all source lies in examples, as in a collection of samples, the examples count.
    if (packages.length === 0 && !files.all.some((file) => !isAside(this.placeOf(file).zone) && isSource(file))) {
      this.#places = mapPlaces(files, packages, (zone) => all || zone === "example", imported);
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

  /** The source files of the folders that `isChosen` accepts, from the top down. */
  sources(isChosen: (place: Place) => boolean): File[] {
    const sources: File[] = [];
    this.#places.forEach((place, folder) => {
      if (!isChosen(place)) return;
      for (const file of this.files.inFolder(folder)) if (isSource(file)) sources.push(file);
    });
    return sources;
  }

  /** The nearest package around a file that has its language's registry. Undefined for a loose script. */
  ownerOfSource(file: File, registry: Registry): AnalysedPackage | undefined {
    const { holders } = this.placeOf(file);
    const nearest = holders.find((pkg) => pkg.ecosystem.registry === registry);
    // mix.exs and rebar.config share a registry and often a folder. The Erlang files are then rebar's.
    const ofItsLanguage = holders.find(
      ({ path, ecosystem }) =>
        path === nearest?.path && ecosystem.languages.some(({ extensions }) => extensions.includes(file.extension)),
    );
    return ofItsLanguage ?? nearest;
  }

  /** What went wrong so far. A fixture's manifest is often broken on purpose, so its faults are left out. */
  diagnostics(): Diagnostic[] {
    return this.files.diagnostics.sorted().filter(({ file }) => !this.#places.get(folderOf(file ?? "."))?.isUnread);
  }
}

/** Makes a fact that is read when a question first asks for it, and then kept with the inventory. */
export function onDemand<T>(read: (inventory: Inventory) => T): (inventory: Inventory) => T {
  const known = new WeakMap<Inventory, T>();
  return (inventory) => {
    if (!known.has(inventory)) known.set(inventory, read(inventory));
    return known.get(inventory) as T;
  };
}
