// .NET: project files, and the solutions that gather them.

import { nameOf } from "../../../base/paths.js";
import type { Files } from "../../../tree/files.js";
import type { File } from "../../../tree/listing.js";
import type { Dependency, LockedDependency, PackageFacts } from "../facts.js";
import { enclosingFolders } from "../folders.js";
import { isLeftoverLock } from "../locks.js";
import { soleManager } from "../manager.js";
import { placeInWorkspace } from "../membership.js";
import { commandsOf, paketCommands } from "./commands.js";
import { configuredPackages, dependenciesOf, featuresOf } from "./dependencies.js";
import { isNearestMatch, nugetVersion, readNugetLock } from "./lock.js";
import { type Evaluation, evaluateProject } from "./msbuild.js";
import { paketOf, readPaketLock } from "./paket.js";
import { settingsOf, toolsIn } from "./settings.js";
import { largestSolution, listsOldSqlProject, PROJECT_FILE, projectsOf, solutionsAt } from "./solutions.js";
import { isPartOfTests, isTestProject, targetFramework } from "./traits.js";

const SHARED_FILES = ["Directory.Build.props", "Directory.Packages.props", "global.json", "paket.dependencies"];

/** NuGet used to restore into the repository, each package beside its archive. */
export function locate(files: Files, { folder }: File): string | undefined {
  const isRestored = (at: string): boolean => files.pick(at, `${nameOf(at)}.nupkg`) !== undefined;
  return folder.includes("packages/") && enclosingFolders(files, folder).some(isRestored) ? undefined : folder;
}

export async function read(files: Files, folder: string): Promise<PackageFacts | undefined> {
  const own = files.inFolder(folder).flatMap(({ path }) => (PROJECT_FILE.test(path) ? [path] : []));
  const solution = await largestSolution(files, folder);
  const config = files.pick(folder, "packages.config");
  const nugetLock = files.pick(folder, "packages.lock.json");
  const paket = await paketOf(files, folder, own);
  const target = solution ?? own[0];
  if (!target && (isLeftoverLock(folder) || !(config || nugetLock || paket))) return undefined;

  const evaluate = (paths: Iterable<string>): Promise<Evaluation[]> =>
    Promise.all([...paths].map((path) => evaluateProject(files, path)));
  const projects = await evaluate(own);
  const members = solution ? await evaluate(await projectsOf(files, solution)) : projects.slice(0, 1);
  const settings = await settingsOf(files, folder);
  const isTest = own.length > 0 && projects.every(isTestProject);
  const isTestHelper = own.length > 0 && own.every(isPartOfTests);
  const isOnlySolution = own.length === 0 && members.length > 0;
  const scoped = <T extends Dependency | LockedDependency>(one: T): T =>
    isTest ? { ...one, scope: "development" } : one;
  const framework = [...projects, ...members].find(targetFramework);
  const withoutProject = nugetLock ? { install: "dotnet restore", add: "dotnet add package" } : {};
  return {
    ...(paket ? soleManager("paket", paket.lockFile) : soleManager("nuget", nugetLock)),
    name: target && nameOf(own[0] ?? target).replace(/\.\w+$/, ""),
    manifests: [...own, solution, config, ...SHARED_FILES.map((name) => files.pick(folder, name))].filter(
      (file) => file !== undefined,
    ),
    toolchains: [framework && targetFramework(framework), settings.sdk].filter((stated) => stated !== undefined),
    workspace: solution ? folder : (await placeInWorkspace(files, folder, solutionsAt)).workspace?.folder,
    // A solution only gathers projects: one application with its tests is no monorepo.
    kind: isTest || isTestHelper || isOnlySolution ? "support" : undefined,
    dependencies: [
      ...projects.flatMap(dependenciesOf),
      ...(config ? await configuredPackages(files, config) : []).map(scoped),
      ...(paket?.dependencies ?? []).map(scoped),
      ...(await toolsIn(files, folder)),
    ],
    features: [
      ...projects.flatMap(featuresOf),
      ...(isTest && settings.testingPlatform ? [settings.testingPlatform] : []),
    ],
    async lockedVersion(dependency) {
      if (paket) return paket.lockedVersion(dependency);
      return nugetLock && nugetVersion(files, nugetLock, dependency);
    },
    async whyLockDiffers(dependency, locked) {
      // packages.config and the list of tools are restored without the lock file.
      if (/\.(?:config|json)$/i.test(dependency.file)) return "unrelated";
      return nugetLock && (await isNearestMatch(files, nugetLock, dependency, locked)) ? "overridden" : undefined;
    },
    async lockedDependencies() {
      if (paket?.lockFile) return readPaketLock(files, paket.lockFile);
      return nugetLock ? (await readNugetLock(files, nugetLock)).map(scoped) : [];
    },
    defaultCommands: {
      ...(target
        ? commandsOf(files, target, members, settings, await listsOldSqlProject(files, solution))
        : withoutProject),
      ...(paket && paketCommands(settings)),
    },
  };
}

export * from "./programs.js";
