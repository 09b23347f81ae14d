// Swift: Swift packages, Xcode projects and CocoaPods, which one folder may hold together.

import { groupBy } from "../../../base/collections.js";
import { folderOf, nameOf } from "../../../base/paths.js";
import { type Files, oncePerScan } from "../../../tree/files.js";
import type { File } from "../../../tree/listing.js";
import type { Dependency, PackageFacts } from "../facts.js";
import { enclosingFolders } from "../folders.js";
import { isLeftoverLock } from "../locks.js";
import { soleManager } from "../manager.js";
import { pinnedRuntime } from "../runtime.js";
import { podVersion, readPodfile } from "./cocoapods.js";
import { packageFileIn, readPackage, resolvedVersion } from "./swiftpm.js";
import { readXcodeProject } from "./xcode.js";

const PINS = { files: [".swift-version"], tools: ["swift"] };

/** What lies inside an Xcode bundle belongs to the folder that holds the bundle. */
export function locate(_files: Files, { path, folder }: File): string {
  const bundle = /\.(?:xcodeproj|xcworkspace)\/|(?<=^|\/)\.swiftpm\//i.exec(path);
  return bundle ? folderOf(path.slice(0, bundle.index)) : folder;
}

export async function read(files: Files, folder: string): Promise<PackageFacts | undefined> {
  const packageFile = await packageFileIn(files, folder);
  const xcodeFiles = held(files, folder, "project.pbxproj");
  const podfile = files.pick(folder, "Podfile");
  const podLock = files.pick(folder, "Podfile.lock");
  const resolved = resolvedFile(files, folder);
  const manifests = [packageFile, ...xcodeFiles, podfile].filter((file) => file !== undefined);
  if (manifests.length === 0 && (isLeftoverLock(folder) || !(podLock || resolved))) return undefined;

  const pods = podfile ? [await readPodfile(files, folder, podfile)] : [];
  const xcode = await Promise.all(xcodeFiles.map((file) => readXcodeProject(files, file)));
  const parts = [...(packageFile ? [await readPackage(files, packageFile)] : []), ...xcode, ...pods];
  const dependencies = parts.flatMap((part) => part.dependencies);
  const usesPods = !packageFile && (podfile ?? podLock) !== undefined;
  const usesPackages = packageFile !== undefined || resolved !== undefined || dependencies.length > 0;
  const lockFile = usesPods ? podLock : resolved;
  const lockedVersion = async ({ name, file }: Dependency): Promise<string | undefined> => {
    if (file === podfile) return podLock && podVersion(files, podLock, name);
    const pins = resolved ?? (await pinsOfApplication(files, folder));
    return pins && resolvedVersion(files, pins, name);
  };
  return {
    ...soleManager(usesPods ? "cocoapods" : usesPackages ? "swiftpm" : null, lockFile),
    name: parts.find((part) => part.name)?.name,
    manifests,
    runtimeVersion: (await pinnedRuntime(files, folder, undefined, PINS)) ?? parts[0]?.swiftVersion,
    dependencies,
    lockedVersion,
    defaultCommands: Object.assign({}, ...parts.toReversed().map((part) => part.commands)),
  };
}

/** The files of one name that belong to a folder, inside its bundles too. */
function held(files: Files, folder: string, name: string): string[] {
  return (byFolder(files, name).get(folder) ?? []).map(({ path }) => path);
}

const byFolder = oncePerScan((files: Files, name: string) => groupBy(files.find(name), (file) => locate(files, file)));

/** The folder's own comes first, then a workspace's, then a project's. */
function resolvedFile(files: Files, folder: string): string | undefined {
  return held(files, folder, "Package.resolved").sort((a, b) => a.length - b.length)[0];
}

/** An application's Package.resolved also pins what its local packages need. */
async function pinsOfApplication(files: Files, folder: string): Promise<string | undefined> {
  for (const ancestor of enclosingFolders(files, folder)) {
    for (const project of held(files, ancestor, "project.pbxproj")) {
      if ((await files.text(project))?.includes(nameOf(folder))) return resolvedFile(files, ancestor);
    }
  }
  return undefined;
}

export * from "./programs.js";
