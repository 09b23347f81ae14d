// Swift: Swift packages, Xcode projects and CocoaPods, which one folder may hold together.

import { groupBy } from "../../../base/collections.js";
import { folderOf, nameOf } from "../../../base/paths.js";
import { at } from "../../../formats/values.js";
import { type Files, oncePerScan } from "../../../tree/files.js";
import type { File } from "../../../tree/listing.js";
import type { PackageFacts } from "../facts.js";
import { enclosingFolders } from "../folders.js";
import { isLeftoverLock } from "../locks.js";
import { soleManager } from "../manager.js";
import { lockedPods, readPodfile } from "./cocoapods.js";
import { readResolved, resolvedVersion } from "./resolved.js";
import { packageFileIn, readPackage } from "./swiftpm.js";
import { readXcodeProject } from "./xcode.js";

/** What lies inside an Xcode bundle belongs to the folder that holds the bundle. */
export function locate(_files: Files, { path, folder }: File): string {
  const bundle = /\.(?:xcodeproj|xcworkspace)\/|(?<=^|\/)\.swiftpm\//i.exec(path);
  return bundle ? folderOf(path.slice(0, bundle.index)) : folder;
}

export async function read(files: Files, folder: string): Promise<PackageFacts | undefined> {
  const packageFile = await packageFileIn(files, folder);
  const xcodeFiles = filesOwnedBy(files, folder, "project.pbxproj");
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
  const pinsFile = resolved ?? (packageFile && (await pinsOfApplication(files, folder)));
  const manager = soleManager(usesPods ? "cocoapods" : usesPackages ? "swiftpm" : null, usesPods ? podLock : resolved);
  const withoutManifest = { install: usesPods ? "pod install" : "swift package resolve" };
  return {
    ...manager,
    lockFile: manager.lockFile ?? pinsFile ?? podLock,
    name: parts.find((part) => part.name)?.name,
    manifests,
    toolchains: parts.flatMap((part) => part.toolsVersion ?? []),
    dependencies,
    async lockedVersion({ name, file }) {
      if (file === podfile) return podLock && (await lockedPods(files, podLock)).get(name.toLowerCase())?.version;
      return pinsFile && resolvedVersion(files, pinsFile, name);
    },
    // A pod from git has the version of its podspec, whatever its tag is called.
    whyLockDiffers: async ({ name, file }) =>
      file === podfile && podLock && at(await files.yaml(podLock, "lock"), "EXTERNAL SOURCES", name)
        ? "overridden"
        : undefined,
    lockedDependencies: async () => [
      ...(pinsFile ? await readResolved(files, pinsFile) : []),
      ...(podLock ? (await lockedPods(files, podLock)).values() : []),
    ],
    defaultCommands:
      parts.length > 0 ? Object.assign({}, ...parts.toReversed().map((part) => part.commands)) : withoutManifest,
  };
}

/** The files of one name that belong to a folder, inside its bundles too. */
function filesOwnedBy(files: Files, folder: string, name: string): string[] {
  return (byFolder(files, name).get(folder) ?? []).map(({ path }) => path);
}

const byFolder = oncePerScan((files: Files, name: string) => groupBy(files.find(name), (file) => locate(files, file)));

/** The folder's own comes first, then a workspace's, then a project's. */
function resolvedFile(files: Files, folder: string): string | undefined {
  return filesOwnedBy(files, folder, "Package.resolved").sort((a, b) => a.length - b.length)[0];
}

/** An application's Package.resolved also pins what its local packages need. */
async function pinsOfApplication(files: Files, folder: string): Promise<string | undefined> {
  for (const ancestor of enclosingFolders(files, folder)) {
    for (const project of filesOwnedBy(files, ancestor, "project.pbxproj")) {
      if ((await files.text(project))?.includes(nameOf(folder))) return resolvedFile(files, ancestor);
    }
  }
  return undefined;
}

export * from "./programs.js";
