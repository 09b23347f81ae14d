// .NET: project files, and the solutions that gather them.

import { nameOf } from "../../../base/paths.js";
import { plainVersion } from "../../../base/versions.js";
import { at, entriesOf, textAt } from "../../../formats/values.js";
import type { Files } from "../../../tree/files.js";
import type { File } from "../../../tree/listing.js";
import type { PackageFacts } from "../facts.js";
import { enclosingFolders, nearestFile } from "../folders.js";
import { isLeftoverLock } from "../locks.js";
import { soleManager } from "../manager.js";
import { commandsOf } from "./commands.js";
import { configuredPackages, dependenciesOf } from "./dependencies.js";
import { type Evaluation, evaluateProject } from "./msbuild.js";
import { PROJECT_FILE, projectsOf, solutionFolderOf, solutionsIn } from "./solutions.js";
import { frameworkVersion, isTestProject } from "./traits.js";

const SHARED_FILES = ["Directory.Build.props", "Directory.Packages.props", "global.json"];

/** NuGet used to restore into the repository, each package beside its archive. */
export function locate(files: Files, { folder }: File): string | undefined {
  const isRestored = (at: string): boolean => files.pick(at, `${nameOf(at)}.nupkg`) !== undefined;
  return folder.includes("packages/") && enclosingFolders(files, folder).some(isRestored) ? undefined : folder;
}

export async function read(files: Files, folder: string): Promise<PackageFacts | undefined> {
  const own = files.inFolder(folder).flatMap(({ path }) => (PROJECT_FILE.test(path) ? [path] : []));
  const solution = await largestSolution(files, folder);
  const config = files.pick(folder, "packages.config");
  const lockFile = files.pick(folder, "packages.lock.json");
  const target = solution ?? own[0];
  if (!target && (isLeftoverLock(folder) || !(config || lockFile))) return undefined;

  const evaluate = (paths: Iterable<string>): Promise<Evaluation[]> =>
    Promise.all([...paths].map((path) => evaluateProject(files, path)));
  const projects = await evaluate(own);
  const members = solution ? await evaluate(await projectsOf(files, solution)) : projects.slice(0, 1);
  const declared = await Promise.all(projects.map((project) => dependenciesOf(files, project)));
  const isSupport = own.length > 0 ? projects.every(isTestProject) : members.length > 0;
  return {
    ...soleManager("nuget", lockFile),
    name: target && nameOf(own[0] ?? target).replace(/\.\w+$/, ""),
    manifests: [...own, solution, config, ...SHARED_FILES.map((name) => files.pick(folder, name))].filter(
      (file) => file !== undefined,
    ),
    runtimeVersion: [...projects, ...members].map(frameworkVersion).find(Boolean) ?? (await sdkVersion(files, folder)),
    workspace: solution ? folder : target && (await solutionFolderOf(files, target)),
    // A solution only gathers projects: one application with its tests is no monorepo.
    kind: isSupport ? "support" : undefined,
    dependencies: [...declared.flat(), ...(config ? await configuredPackages(files, config) : [])],
    lockedVersion: async ({ name }) => lockFile && lockedVersion(await files.json(lockFile, "lock"), name),
    defaultCommands: target ? commandsOf(files, target, members) : {},
  };
}

/** Only a solution that lists a .NET project counts: C++ has them too. */
async function largestSolution(files: Files, folder: string): Promise<string | undefined> {
  const solutions = solutionsIn(files, folder);
  const sizes = await Promise.all(solutions.map(async (solution) => (await projectsOf(files, solution)).size));
  const largest = sizes.reduce((best, size) => Math.max(best, size), 1);
  return solutions[sizes.indexOf(largest)];
}

async function sdkVersion(files: Files, folder: string): Promise<string | undefined> {
  const file = nearestFile(files, files.ancestors(folder), "global.json");
  return file && plainVersion(textAt(await files.json(file), "sdk", "version"));
}

/** The lock file has a table for each target framework. */
function lockedVersion(lock: unknown, name: string): string | undefined {
  const entries = entriesOf(at(lock, "dependencies")).flatMap(([, packages]) => entriesOf(packages));
  return textAt(entries.findLast(([id]) => id.toLowerCase() === name.toLowerCase())?.[1], "resolved");
}

export * from "./programs.js";
