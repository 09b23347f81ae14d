// Divides a repository into projects: each JavaScript package, and each other folder with a components.json.
import { compareText } from "../../base/collections.js";
import { folderOf } from "../../base/paths.js";
import type { Diagnostic } from "../../base/terms.js";
import { isAside } from "../../inventory/code/zones.js";
import type { Inventory } from "../../inventory/inventory.js";
import type { AnalysedPackage } from "../../inventory/packages/package.js";
import { readComponentsJson } from "../../readers/components-json.js";
import type { Dependency } from "../../readers/ecosystems/facts.js";
import { installsFromNpm, isJavaScript } from "../../readers/javascript/packages.js";
import type { File } from "../../tree/listing.js";
import { type Config, configOf } from "./config.js";

export interface Project {
  path: string;
  /** Its package's name, if it is a package. */
  name?: string;
  /** Those of the package in this folder, or else of the nearest around it. */
  dependencies: readonly Dependency[];
  config?: Config;
  sources: File[];
  /** Source in docs, examples, fixtures and served folders, and MDX. It scores nothing, but may need a dependency. */
  unscored: File[];
  /**
   * For a project above the scanned folder: its diagnostics. They are reported only if the scanned folder uses the
   * project.
   */
  faults?: Diagnostic[];
}

/** The scanned folder comes first. */
export async function findProjects(inventory: Inventory): Promise<[Project, ...Project[]]> {
  const projects = new Map<string, Project>();
  function projectAt(path: string): Project {
    const pkg = packageAround(inventory, path);
    const name = pkg?.path === path ? pkg.facts.name : undefined;
    const dependencies = pkg?.facts.dependencies ?? [];
    const project = projects.get(path) ?? { path, name, dependencies, sources: [], unscored: [] };
    projects.set(path, project);
    return project;
  }
  const scanned = projectAt(".");
  for (const pkg of inventory.analysed) if (installsFromNpm(pkg.ecosystem)) projectAt(pkg.path);
  for (const { path, folder } of inventory.find("components.json")) {
    const declared = projects.get(folder)?.dependencies.map(({ name }) => name);
    const file = await readComponentsJson(inventory.files, path, declared);
    if (file) projectAt(folder).config = configOf(file);
  }
  assignSources(inventory, projects);
  return [scanned, ...[...projects.values()].slice(1)];
}

export function packageAround(inventory: Inventory, folder: string): AnalysedPackage | undefined {
  return inventory.placeOf({ folder }).holders.find(({ ecosystem }) => installsFromNpm(ecosystem));
}

/** The packages among docs and examples that have a components.json. They are no projects. */
export function configuredDocsAndExamples(inventory: Inventory): string[] {
  const { files } = inventory;
  const found = files.find("components.json").filter((file) => {
    const { zone } = inventory.placeOf(file);
    return isAside(zone) && zone !== "fixture" && files.pick(file.folder, "package.json");
  });
  return found.map(({ folder }) => folder).sort(compareText);
}

/** Each file goes to the nearest project around it. */
function assignSources(inventory: Inventory, projects: ReadonlyMap<string, Project>): void {
  const owners = new Map<string, Project | undefined>();
  for (const [folder, files] of inventory.files.folders) {
    const owner = projects.get(folder) ?? owners.get(folderOf(folder));
    owners.set(folder, owner);
    const { zone, isServed, isUnread } = inventory.placeOf({ folder });
    const list = isAside(zone) || isServed || isUnread ? owner?.unscored : owner?.sources;
    for (const file of files) {
      if (isJavaScript(file)) list?.push(file);
      else if (file.extension === "mdx") owner?.unscored.push(file);
    }
  }
}
