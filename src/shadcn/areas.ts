// Divides a repository into areas: each JavaScript package, and each folder with a components.json.
import { compareText } from "../collections.js";
import type { Dependency } from "../ecosystems/ecosystem.js";
import type { Overrides } from "../overrides.js";
import { readCode } from "../source/index.js";
import { JAVASCRIPT } from "../source/javascript.js";
import { LANGUAGES } from "../source/languages.js";
import { Survey } from "../stack/survey.js";
import { type AnalysedUnit, findUnits } from "../stack/units.js";
import { isAside } from "../stack/zones.js";
import type { Files } from "../tree/files.js";
import type { File } from "../tree/listing.js";
import { folderOf } from "../tree/paths.js";
import { baseOfPackage } from "./bases.js";
import { type Config, readConfig } from "./config.js";
import type { ShadcnBase } from "./report.js";
import { type Use, usesIn } from "./uses.js";

export interface Area {
  path: string;
  /** The package in this folder, or else the nearest around it. */
  unit?: AnalysedUnit;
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

export async function readLayout(files: Files, overrides: Overrides): Promise<Layout> {
  const survey = new Survey(files, await findUnits(files, overrides, false), false);
  const areas = new Map<string, Area>();
  const open = (path: string): Area => {
    const unit = survey.placeOf({ folder: path }).holders.find(({ ecosystem }) => ecosystem.registry === "npm");
    const area = areas.get(path) ?? { path, unit, sources: [], asides: [] };
    areas.set(path, area);
    return area;
  };
  open(".");
  for (const unit of survey.units) if (unit.ecosystem.registry === "npm") open(unit.path);

  const setAside: string[] = [];
  for (const file of files.find("components.json")) {
    const { zone } = survey.placeOf(file);
    if (isAside(zone)) {
      if (zone !== "fixture" && files.pick(file.folder, "package.json")) setAside.push(file.folder);
      continue;
    }
    const area = areas.get(file.folder);
    const config = await readConfig(files, file, area && dependenciesOf(area).map(({ name }) => name));
    if (config) open(file.folder).config = config;
  }
  handOutSources(survey, areas);
  return { files, areas, setAside: setAside.sort(compareText) };
}

function handOutSources(survey: Survey, areas: ReadonlyMap<string, Area>): void {
  const owners = new Map<string, Area | undefined>();
  for (const [folder, files] of survey.files.folders) {
    const owner = areas.get(folder) ?? owners.get(folderOf(folder));
    owners.set(folder, owner);
    const { zone, isServed, isUnread } = survey.placeOf({ folder });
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

function dependenciesOf({ unit }: Area): readonly Dependency[] {
  return unit?.project.dependencies ?? [];
}
