// An Nx workspace may have one package.json, and a project.json for each of its projects.

import { folderOf, resolve } from "../../../base/paths.js";
import { asList, asTable, asText, asTexts, at, entriesOf, isTable, textAt } from "../../../formats/values.js";
import { type Files, oncePerScan } from "../../../tree/files.js";
import type { Dependency, Script } from "../facts.js";
import { nearestFile } from "../folders.js";
import { type Manifest, manifestIn } from "../keyed-manifest.js";
import { callOf } from "../script-call.js";
import { isYarnBerry, localRunner } from "./commands.js";
import { type ImportNames, importedSiblings, projectFolders } from "./imported-siblings.js";
import type { NodeManager } from "./manager.js";

export interface NxProject extends Manifest {
  /** The folder of nx.json. */
  root: string;
  isInManifest?: true;
}

/** A project is configured in project.json, or under the `nx` key of its package.json. */
export async function readNxProject(files: Files, folder: string, manifest?: Manifest): Promise<NxProject | undefined> {
  const file = files.pick(folder, "project.json");
  const data = at(manifest?.data, "nx");
  // Other tools have a project.json too.
  const config = (file || isTable(data)) && nearestFile(files, files.ancestors(folder), "nx.json");
  if (!config) return undefined;
  const root = folderOf(config);
  if (file || !manifest) return file ? { ...(await manifestIn(files, file)), root } : undefined;
  // An entry with no command or executor only adds settings to the script of its name.
  const targets = entriesOf(at(data, "targets")).filter(
    ([name, target]) => shellTextOf(target) || (at(target, "executor") && !at(manifest.data, "scripts", name)),
  );
  return {
    file: manifest.file,
    data: { ...asTable(data), targets: Object.fromEntries(targets) },
    lineOf: (...keys) => manifest.lineOf("nx", ...keys),
    root,
    isInManifest: true,
  };
}

/** A project's targets, as scripts. If project.json has no name, Nx uses `packageName`. */
export function nxTargets(
  { file, data, lineOf, root }: NxProject,
  manager: NodeManager,
  packageName?: string,
): Script[] {
  const project = textAt(data, "name") ?? packageName;
  // In a member, Yarn 2 and later find the root's programs only with -T.
  const runner = `${localRunner(manager)}${isYarnBerry(manager) && folderOf(file) !== root ? " -T" : ""} nx run`;
  return entriesOf(at(data, "targets")).map(([name, target]) => ({
    name,
    usualName: name === "serve" && at(data, "targets", "dev") === undefined ? "dev" : undefined,
    command: shellTextOf(target),
    call: project ? callOf(runner, `${project}:${name}`) : undefined,
    // "^build" is the target of the projects that this one uses.
    needs: asTexts(at(target, "dependsOn")).filter((needed) => !needed.startsWith("^")),
    file,
    line: () => lineOf("targets", name),
  }));
}

/** Empty for a target that a plugin's executor carries out. */
function shellTextOf(target: unknown): string {
  const steps = at(target, "command") ?? at(target, "options", "command") ?? at(target, "options", "commands");
  return asList(steps)
    .flatMap((step) => asText(step) ?? textAt(step, "command") ?? [])
    .join(" && ");
}

/** The projects that it names as needed, and those that it imports by a path of the root's tsconfig. */
export async function projectsUsedBy(files: Files, project: NxProject): Promise<Dependency[]> {
  // Its package.json lists the siblings that it imports.
  if (project.isInManifest) return implicitDependencies(project);
  const imported = await importedSiblings(files, folderOf(project.file), await importNames(files, project.root));
  return [...implicitDependencies(project), ...imported];
}

const importNames = oncePerScan(async (files, root): Promise<ImportNames> => {
  const file = files.pick(root, "tsconfig.base.json", "tsconfig.json");
  const options = at(file && (await files.json(file)), "compilerOptions");
  const base = resolve(root, textAt(options, "baseUrl") ?? ".") ?? root;
  const projects = projectFolders(files, "");
  const names = new Map<string, string>();
  for (const [name, targets] of entriesOf(at(options, "paths"))) {
    const target = resolve(base, asTexts(targets)[0] ?? "/");
    const project = target && (projects.get(target) ?? projects.get(folderOf(target)));
    if (project && project !== root) names.set(name.replace(/\/\*$/, ""), project);
  }
  return names;
});

/** Patterns, tags and exclusions are left out. */
function implicitDependencies({ file, data, lineOf }: NxProject): Dependency[] {
  return asTexts(at(data, "implicitDependencies"))
    .filter((name) => !/[!*:]/.test(name))
    .map((name) => ({ name, scope: "local", file, line: () => lineOf("implicitDependencies") }));
}
