// What a project and its UI packages show of each base.
import { compareText, memoize } from "../../base/collections.js";
import type { DiagnosticCode } from "../../base/diagnostics.js";
import type { Inventory } from "../../inventory/inventory.js";
import type { Dependency } from "../../readers/ecosystems/facts.js";
import { readCode } from "../../readers/source/index.js";
import type { Files } from "../../tree/files.js";
import { baseOfPackage } from "./bases.js";
import type { Config } from "./config.js";
import { type BaseImport, baseImportsIn } from "./imports.js";
import type { Project } from "./projects.js";
import type { ShadcnBase } from "./report.js";
import { uiPackageFinder } from "./ui-packages.js";

export interface BaseDependency extends Pick<Dependency, "name" | "alias" | "file" | "line"> {
  base: ShadcnBase;
}

export interface Signals {
  dependencies: BaseDependency[];
  imports: BaseImport[];
}

export interface ProjectSignals extends Signals {
  project: Project;
  uiPackages: Project[];
  /** The project's own, or else its UI package's. */
  config?: Config;
}

export async function readSignals(inventory: Inventory, projects: Project[]): Promise<ProjectSignals[]> {
  const signalsOf = memoize((project: Project) => readOwnSignals(inventory.files, project));
  const uiPackagesOf = uiPackageFinder(inventory, projects);
  const found: ProjectSignals[] = [];
  for (const project of projects) {
    const uiPackages = await uiPackagesOf(project);
    const signals = await Promise.all([project, ...uiPackages].map(signalsOf));
    found.push({
      project,
      uiPackages,
      config: project.config ?? uiPackages[0]?.config,
      dependencies: signals.flatMap(({ dependencies }) => dependencies),
      imports: signals.flatMap(({ imports }) => imports),
    });
  }
  return found;
}

async function readOwnSignals(files: Files, project: Project): Promise<Signals> {
  for (const { code, file, message } of project.faults ?? [])
    files.diagnostics.add(code as DiagnosticCode, file, message);
  const dependencies = project.dependencies.flatMap((dependency) => {
    const base = dependency.scope === "local" ? undefined : baseOfPackage(dependency.name);
    return base ? [{ ...dependency, base }] : [];
  });
  const aliases = new Map(dependencies.flatMap(({ alias, name }) => (alias ? [[alias, name] as const] : [])));
  const imports: BaseImport[] = [];
  for (const file of project.sources) {
    for (const code of await readCode(files, file)) imports.push(...baseImportsIn(file.path, code, aliases));
  }
  return { dependencies, imports: imports.sort((a, b) => compareText(a.file, b.file)) };
}

/** The projects and their UI packages, each once. */
export function projectsOf(found: readonly ProjectSignals[]): Project[] {
  return [...new Set(found.flatMap(({ project, uiPackages }) => [project, ...uiPackages]))];
}
