// Divides a repository into areas: each JavaScript package, and each folder with a components.json.

import { compareText } from "../../base/collections.js";
import { folderOf } from "../../base/paths.js";
import type { Inventory } from "../../inventory/inventory.js";
import type { AnalysedPackage } from "../../inventory/package.js";
import { isAside } from "../../inventory/zones.js";
import type { Dependency } from "../../readers/ecosystems/facts.js";
import { JAVASCRIPT } from "../../readers/ecosystems/node/language.js";
import { NPM } from "../../readers/ecosystems/node/registry.js";
import { readCode } from "../../readers/source/index.js";
import { LANGUAGES } from "../../readers/source/languages.js";
import type { Files } from "../../tree/files.js";
import type { File } from "../../tree/listing.js";
import { baseOfPackage } from "./bases.js";
import { type Config, readConfig } from "./config.js";
import type { ShadcnBase } from "./report.js";
import { type Use, usesIn } from "./uses.js";

export interface Area {
  path: string;
  /** The package in this folder, or else the nearest around it. */
  pkg?: AnalysedPackage;
  config?: Config;
  sources: File[];
  /** Source in docs, examples, fixtures and served folders. It scores nothing, but may need a dependency. */
  asides: File[];
}

export interface Layout {
  files: Files;
  /** By path, the scanned folder first. */
  areas: Map<string, Area>;
  /** The folders of docs and examples that have a components.json. */
  setAside: string[];
}

export interface Declared extends Pick<Dependency, "name" | "file" | "line"> {
  base: ShadcnBase;
}

/** What an area's manifest and source say. */
export interface Facts {
  declared: Declared[];
  uses: Use[];
}

export async function readLayout(inventory: Inventory): Promise<Layout> {
  const { files } = inventory;
  const areas = new Map<string, Area>();
  const open = (path: string): Area => {
    const pkg = inventory.placeOf({ folder: path }).holders.find(({ ecosystem }) => ecosystem.registry === NPM);
    const area = areas.get(path) ?? { path, pkg, sources: [], asides: [] };
    areas.set(path, area);
    return area;
  };
  open(".");
  for (const pkg of inventory.analysed) if (pkg.ecosystem.registry === NPM) open(pkg.path);

  const setAside: string[] = [];
  for (const file of files.find("components.json")) {
    const { zone } = inventory.placeOf(file);
    if (isAside(zone)) {
      if (zone !== "fixture" && files.pick(file.folder, "package.json")) setAside.push(file.folder);
      continue;
    }
    const area = areas.get(file.folder);
    const config = await readConfig(files, file, area && dependenciesOf(area).map(({ name }) => name));
    if (config) open(file.folder).config = config;
  }
  handOutSources(inventory, areas);
  return { files, areas, setAside: setAside.sort(compareText) };
}

function handOutSources(inventory: Inventory, areas: ReadonlyMap<string, Area>): void {
  const owners = new Map<string, Area | undefined>();
  for (const [folder, files] of inventory.files.folders) {
    const owner = areas.get(folder) ?? owners.get(folderOf(folder));
    owners.set(folder, owner);
    const { zone, isServed, isUnread } = inventory.placeOf({ folder });
    const list = isAside(zone) || isServed || isUnread ? owner?.asides : owner?.sources;
    for (const file of files) {
      if (LANGUAGES.get(file.extension) === JAVASCRIPT) list?.push(file);
      else if (file.extension === "mdx") owner?.asides.push(file);
    }
  }
}

export async function readFacts(files: Files, area: Area): Promise<Facts> {
  const dependencies = dependenciesOf(area).flatMap((dependency) => {
    const base = dependency.scope === "local" ? undefined : baseOfPackage(dependency.name);
    return base ? [{ ...dependency, base }] : [];
  });
  const aliases = new Map(dependencies.flatMap(({ alias, name }) => (alias ? [[alias, name] as const] : [])));
  const uses: Use[] = [];
  for (const file of area.sources) {
    for (const code of await readCode(files, file)) uses.push(...usesIn(file.path, code, aliases));
  }
  return { declared: dependencies, uses: uses.sort((a, b) => compareText(a.file, b.file)) };
}

function dependenciesOf({ pkg }: Area): readonly Dependency[] {
  return pkg?.facts.dependencies ?? [];
}
