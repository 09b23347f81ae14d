// What the projects under one settings file share.

import { isAbove, join } from "../../../../base/paths.js";
import { type Files, oncePerScan } from "../../../../tree/files.js";
import { type Membership, placeInWorkspace } from "../../membership.js";
import { statementsOf } from "../statements.js";
import { lookUpIn, type Variables, variablesIn } from "../variables.js";
import { type Catalog, mergeCatalogs } from "./catalog.js";
import { buildLogicIn, type Convention, conventionPlugins } from "./conventions.js";
import { type Projects, projectsIn } from "./projects.js";
import { settingsIn, withAppliedScripts } from "./scripts.js";
import { catalogsIn } from "./settings-catalogs.js";

export interface Build {
  root: string;
  name?: string;
  projects: Projects;
  membership: Membership;
  includesBuilds: boolean;
  catalog: Catalog;
  /** The variables that every project sees: those of the catalogs, the settings and buildSrc. */
  variables: Variables[];
  /** The plugins that the repository itself defines. */
  conventions: Map<string, Convention>;
}

/** The build of the nearest settings file. One above the scanned folder must list the folder. */
export async function buildOf(files: Files, folder: string): Promise<Build> {
  const placement = settingsIn(files, folder) ? undefined : await placeInWorkspace(files, folder, buildAt);
  return placement?.workspace ?? readBuild(files, folder);
}

function buildAt(files: Files, root: string): Promise<Build> | undefined {
  return settingsIn(files, root) ? readBuild(files, root) : undefined;
}

export function includes(files: Files, { root, projects }: Build, folder: string): boolean {
  return folder === root || projects.isOpen || projects.members.has(files.relative(root, folder));
}

export const readBuild = oncePerScan(async (files: Files, root: string): Promise<Build> => {
  const file = settingsIn(files, root);
  const scripts = file ? await withAppliedScripts(files, file, root) : [];
  const settings = (await Promise.all(scripts.map((script) => statementsOf(files, script)))).flat();
  const inSettings = variablesIn(settings);
  const catalog = mergeCatalogs(await catalogsIn(files, root, settings, lookUpIn([inSettings])));
  const constants = buildLogicIn(files, join(root, "buildSrc")).filter((path) => !path.includes(".gradle"));
  const buildSrc = (await Promise.all(constants.map((path) => statementsOf(files, path)))).flat();
  const variables = [catalog.variables, inSettings, variablesIn(buildSrc)];
  const projects = projectsIn(root, settings);
  return {
    root,
    name: settings.map(({ text }) => /^rootProject\.name *= *["']([^"'$]+)["']/.exec(text)?.[1]).find(Boolean),
    projects,
    membership: (path) => (!isAbove(root) || projects.isOpen || projects.members.has(path) ? "listed" : "unlisted"),
    includesBuilds: settings.some(({ text, parent }) => !parent && text.startsWith("includeBuild")),
    catalog,
    variables,
    conventions: await conventionPlugins(files, { catalog, lookUp: lookUpIn(variables) }),
  };
});
