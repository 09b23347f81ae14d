// An app's components are often kept in another package of its workspace: its UI package.
import { groupBy, memoize } from "../../base/collections.js";
import { folderOf, isAbove } from "../../base/paths.js";
import type { Inventory } from "../../inventory/inventory.js";
import { Aliases, type Destination } from "../../readers/javascript/aliases.js";
import { splitSpecifier } from "../../readers/javascript/bindings.js";
import { baseOfPackage } from "./bases.js";
import type { Project } from "./projects.js";
import { projectsAbove, workspaceAbove } from "./workspace.js";

/** "@acme/ui", "ui-kit", "design-system", "components". */
const UI_NAME = /(?:^|[/-])(?:ui|components|design-system|shadcn)(?:-|$)/;

/** Gives a project's UI packages, which may lie above the scanned folder. */
export function uiPackageFinder(inventory: Inventory, projects: Project[]): (user: Project) => Promise<Project[]> {
  const root = workspaceAbove(inventory);
  const aliases = new Aliases(inventory.files, root ?? ".");
  const inside = indexOf(projects);
  const withAbove = memoize(async (top: string) => indexOf([...projects, ...(await projectsAbove(inventory, top))]));

  async function byAlias(user: Project, alias: string): Promise<Project[]> {
    const destination = await aliases.folderOfAlias(user.path, alias);
    const mayLieAbove = root !== undefined && mayNameAnotherPackage(destination);
    const found = inside(destination) ?? (mayLieAbove ? (await withAbove(root))(destination) : undefined);
    return found ? [found] : [];
  }

  /** Those with a components.json; failing that, those that are named like one and depend on a base. */
  async function byDependency({ dependencies }: Project): Promise<Project[]> {
    const find = root === undefined ? inside : await withAbove(root);
    const own = dependencies.filter(({ isDownloaded }) => !isDownloaded);
    const used = own.flatMap(({ name }) => find({ specifier: name }) ?? []);
    const configured = used.filter(({ config }) => config);
    return configured.length > 0 ? configured : used.filter(looksLikeUiPackage);
  }

  return async (user) => {
    const { config } = user;
    if (config && config.uiAlias === undefined) return [];
    const found = config?.uiAlias === undefined ? await byDependency(user) : await byAlias(user, config.uiAlias);
    return found.filter((project) => project !== user);
  };
}

function looksLikeUiPackage({ name = "", dependencies }: Project): boolean {
  return UI_NAME.test(name) && dependencies.some((dependency) => baseOfPackage(dependency.name));
}

/** No package's name starts like "@/components" or "~/ui", so the workspace need not be listed for those. */
function mayNameAnotherPackage(destination: Destination): boolean {
  return "path" in destination || /^@?\w/.test(destination.specifier);
}

function indexOf(projects: readonly Project[]): (destination: Destination) => Project | undefined {
  const byName = groupBy(projects, ({ name }) => name);
  const byPath = groupBy(projects, ({ path }) => path);
  return (destination) => {
    if ("specifier" in destination) return byName.get(splitSpecifier(destination.specifier)[0])?.[0];
    let folder = destination.path;
    while (!byPath.has(folder)) folder = folderOf(folder);
    return folder === "." && isAbove(destination.path) ? undefined : byPath.get(folder)?.[0];
  };
}
