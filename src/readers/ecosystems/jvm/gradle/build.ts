// What the projects under one settings file share.

import { folderOf, isAbove, join, nameOf, resolve } from "../../../../base/paths.js";
import { type Files, oncePerScan } from "../../../../tree/files.js";
import { mayFollow } from "../../included.js";
import { type Statement, statementsOf } from "../statements.js";
import { lookUpIn, type Variables, variablesIn } from "../variables.js";
import { type Catalog, readCatalogs } from "./catalog.js";
import { buildLogicIn, conventionPlugins } from "./conventions.js";
import { settingsIn, withAppliedScripts } from "./scripts.js";

export interface Build {
  root: string;
  name?: string;
  /** The folders of its projects, from the root. */
  members: Set<string>;
  /** Whether it computes some of its projects, so that a folder may be one without being named. */
  isOpen: boolean;
  catalog: Catalog;
  /** Those of the catalogs, the settings and buildSrc. */
  variables: Variables[];
  /** The source of each plugin that the repository itself defines. */
  conventions: Map<string, string>;
}

/** The build of the nearest settings file. One above the scanned folder must list the folder. */
export async function buildOf(files: Files, folder: string): Promise<Build> {
  const root = files.ancestors(folder).find((at) => settingsIn(files, at)) ?? folder;
  const build = await readBuild(files, root);
  return !isAbove(root) || includes(files, build, folder) ? build : readBuild(files, folder);
}

export function includes(files: Files, build: Build, folder: string): boolean {
  return folder === build.root || build.isOpen || build.members.has(files.relative(build.root, folder));
}

const readBuild = oncePerScan(async (files: Files, root: string): Promise<Build> => {
  const file = settingsIn(files, root);
  const scripts = file ? await withAppliedScripts(files, file, root) : [];
  const settings = (await Promise.all(scripts.map((script) => statementsOf(files, script)))).flat();
  const catalog = await readCatalogs(files, catalogFiles(files, root, settings));
  const constants = buildLogicIn(files, join(root, "buildSrc")).filter((path) => !path.includes(".gradle"));
  const buildSrc = (await Promise.all(constants.map((path) => statementsOf(files, path)))).flat();
  const variables = [catalog.variables, variablesIn(settings), variablesIn(buildSrc)];
  const including = settings.filter(({ text }) => /^include(?!Build|Group|Module|Version)|\.projectDir\b/.test(text));
  return {
    root,
    name: settings.map(({ text }) => /^rootProject\.name *= *["']([^"'$]+)["']/.exec(text)?.[1]).find(Boolean),
    members: new Set(including.flatMap(({ text }) => foldersIn(text))),
    isOpen: including.some(({ text }) => /^include\w|\$|^include[ (]+\w|= *file\(\w/.test(text) || !/["']/.test(text)),
    catalog,
    variables,
    conventions: await conventionPlugins(files, { catalog, lookUp: lookUpIn(variables) }),
  };
});

/** ":core:data" makes projects of core/ and core/data/. */
function foldersIn(statement: string): string[] {
  return [...statement.matchAll(/["']([^"'\s,]{1,300})["']/g)].flatMap(([, path = ""]) => {
    const parts = path.split(/[:/]/).filter((part) => part !== "" && part !== ".");
    return parts.map((_, i) => parts.slice(0, i + 1).join("/"));
  });
}

function catalogFiles(files: Files, root: string, settings: readonly Statement[]): Map<string, string> {
  const paths = new Map([["libs", join(root, "gradle/libs.versions.toml")]]);
  for (const { text, parent, file } of settings) {
    const written = /\bfrom ?\(? ?files\(["'](?:\$\{?rootDir\}?\/)?([^"']+\.toml)["']/.exec(text)?.[1];
    const name = /(\w+)["')]*$/.exec(parent?.text.slice(-100) ?? "")?.[1];
    const path = written && resolve(root, written);
    if (!name || !path) continue;
    // An included build shares the catalog of the build around it.
    const isShared = nameOf(folderOf(path)) === "gradle" && settingsIn(files, folderOf(folderOf(path)));
    if (isShared || mayFollow(files, file, path)) paths.set(name, path);
  }
  return new Map([...paths].filter(([, path]) => files.kindOf(path) === "file"));
}
