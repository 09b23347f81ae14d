// Turns areas into projects: an app takes in the workspace package that its `aliases.ui` points to.

import { posix } from "node:path";
import { memoize } from "../../base/collections.js";
import type { DiagnosticCode } from "../../base/diagnostics.js";
import { folderOf, isAbove, isWithin } from "../../base/paths.js";
import { takeInventory } from "../../inventory/inventory.js";
import { type Destination, followAlias } from "./alias.js";
import { type Area, type Facts, type Layout, readFacts, readLayout } from "./areas.js";
import type { Config } from "./config.js";
import { splitSpecifier } from "./uses.js";

export interface Project extends Facts {
  path: string;
  config?: Config;
  /** The files that score nothing, from the scanned folder. */
  asides: string[];
}

export async function readProjects(layout: Layout): Promise<Project[]> {
  const factsOf = memoize((area: Area) => readFacts(layout.files, area));
  const find = packageFinder(layout);
  const top = workspaceAbove(layout);
  const findAbove = memoize(async (root: string) => sharerAbove(layout, root));
  const projects: Project[] = [];
  for (const area of layout.areas.values()) {
    const { path, config } = area;
    const parts = [partOf(area, await factsOf(area))];
    const destination = config?.uiAlias && (await followAlias(layout.files, path, config.uiAlias, top ?? "."));
    const shared = destination ? find(destination) : undefined;
    if (shared && shared !== area) parts.push(partOf(shared, await factsOf(shared)));
    else if (destination && !shared && top && mayLeadOut(destination)) {
      parts.push(...(await (await findAbove(top))(destination)));
    }
    projects.push({
      path,
      config,
      declared: parts.flatMap((part) => part.declared),
      uses: parts.flatMap((part) => part.uses),
      asides: parts.flatMap((part) => part.asides),
    });
  }
  return projects;
}

/** The root of a workspace above the scanned folder that lists it. */
export function workspaceAbove({ areas }: Layout): string | undefined {
  const root = areas.get(".")?.pkg?.facts.workspace;
  return root !== undefined && isAbove(root) ? root : undefined;
}

type Part = Omit<Project, "path" | "config">;

function partOf(area: Area, facts: Facts): Part {
  return { ...facts, asides: area.asides.map(({ path }) => path) };
}

/** No package's name starts like "@/components" or "~/ui", so the workspace need not be listed for those. */
function mayLeadOut(destination: Destination): boolean {
  return "path" in destination || /^@?\w/.test(destination.specifier);
}

function packageFinder({ areas }: Layout): (destination: Destination) => Area | undefined {
  const byName = new Map<string | undefined, Area>();
  for (const area of areas.values()) if (area.pkg?.path === area.path) byName.set(area.pkg.facts.name, area);
  return (destination) => {
    if ("specifier" in destination) return byName.get(splitSpecifier(destination.specifier)[0]);
    if (isAbove(destination.path)) return undefined;
    let folder = destination.path;
    while (!areas.has(folder)) folder = folderOf(folder);
    return areas.get(folder);
  };
}

/** Reads packages of the workspace at `root`, and gives their paths as seen from the scanned folder. */
async function sharerAbove({ files }: Layout, root: string): Promise<(destination: Destination) => Promise<Part[]>> {
  const outer = await readLayout(await takeInventory(await files.from(root)));
  const find = packageFinder(outer);
  const here = files.relative(root, ".");
  const fromHere = (path: string): string => posix.relative(`/${here}`, `/${path}`);
  const moved = <T extends { file: string }>(found: T): T => ({ ...found, file: fromHere(found.file) });

  return async (destination) => {
    const area = find("path" in destination ? { path: posix.join(here, destination.path) } : destination);
    if (!area || area.path === "." || isWithin(here, area.path)) return [];
    const { declared, uses, asides } = partOf(area, await readFacts(outer.files, area));
    for (const { code, file, message } of outer.files.diagnostics.sorted()) {
      if (file && isWithin(area.path, file)) files.diagnostics.add(code as DiagnosticCode, fromHere(file), message);
    }
    return [{ declared: declared.map(moved), uses: uses.map(moved), asides: asides.map(fromHere) }];
  };
}
