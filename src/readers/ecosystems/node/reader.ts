// Node.js: package.json under npm, Yarn, pnpm, Bun or Rush, and Nx's project.json.

import { folderOf } from "../../../base/paths.js";
import { textAt } from "../../../formats/values.js";
import type { Files } from "../../../tree/files.js";
import type { PackageFacts } from "../facts.js";
import { dependenciesOf } from "./dependencies.js";
import { emberHostOf, isEntryPoint, isIntegrationExample, isLibrary, isStub } from "./kinds.js";
import { lockedDependencies, lockedVersion, locksNone } from "./locks.js";
import { managerOfMember } from "./manager.js";
import { isPackage, readManifest } from "./manifest.js";
import { projectsUsedBy, readNxProject } from "./nx.js";
import { commandsThroughManager, commandsThroughRush } from "./running.js";
import { rushAt, rushImporter } from "./rush.js";
import { linkSiblings } from "./siblings.js";
import { statedVersions } from "./stated-versions.js";
import { findWorkspace } from "./workspace.js";

export * from "./install.js";
export { kindBySurroundings } from "./kinds.js";
export * from "./launchers.js";
export { lacksProgram, preparation } from "./preparation.js";
export * from "./programs.js";

export async function read(files: Files, folder: string): Promise<PackageFacts | undefined> {
  const manifest = await readManifest(files, folder);
  const nx = await readNxProject(files, folder, manifest);
  const { workspace, isExcluded } = await findWorkspace(files, folder);
  const emberHost = workspace ? undefined : await emberHostOf(files, folder, manifest);
  const root = workspace?.root ?? nx?.root ?? emberHost;
  const manager = await managerOfMember(files, root ?? folder, folder);
  const { lockFile } = manager;

  // Without a package.json, a workspace's root is still a package, and so is a lock file in the top folder.
  const isRootWithoutManifest = !manifest && (workspace?.root === folder || (folder === "." && lockFile !== undefined));
  const hasPackage = manifest !== undefined && (folder === "." || workspace !== undefined || isPackage(manifest));
  if (!(hasPackage || isRootWithoutManifest || nx)) return undefined;

  const rush = await rushAt(files, root ?? folder);
  const rushFile = rush?.root === folder ? rush.file : undefined;
  const isSupport = manifest
    ? folder !== "." && (isStub(manifest) || !!emberHost || (await isEntryPoint(files, folder, manifest)))
    : !!rushFile;
  const dependencies = manifest ? dependenciesOf(manifest, workspace, manager) : [];
  if (workspace?.membership) await linkSiblings(files, workspace.root, folder, dependencies);
  const isExample = await isIntegrationExample(files, folder, root ?? ".", dependencies);
  const kind = isSupport ? "support" : isExample ? "example" : undefined;
  const aliases = new Set(dependencies.map(({ alias }) => alias));
  const importer = rush ? rushImporter(files, rush, folder) : files.relative(folderOf(lockFile ?? "."), folder);
  return {
    manager: manager.manager,
    isManagerFixed: manager.isManagerFixed,
    lockFile,
    name: textAt(manifest?.data, "name") ?? textAt(nx?.data, "name"),
    version: textAt(manifest?.data, "version"),
    manifests: [manifest?.file, nx?.isInManifest ? undefined : nx?.file, rushFile].filter((file) => file !== undefined),
    toolchains: await statedVersions(files, folder, manifest),
    workspace: root,
    isLibrary: isLibrary(manifest, files.pick(folder, "index.js", "index.ts") !== undefined),
    kind: isExcluded ? "fixture" : kind,
    dependencies: nx ? [...dependencies, ...(await projectsUsedBy(files, nx))] : dependencies,
    lockedVersion: async (dependency) =>
      // What is installed under an alias is not the package of that name.
      lockFile === undefined || (!dependency.alias && aliases.has(dependency.name))
        ? undefined
        : lockedVersion(files, lockFile, importer, dependency, manifest),
    installsNone: async (names) =>
      dependencies.length > 0 && !!lockFile && (await locksNone(files, lockFile, dependencies, names)),
    whyLockDiffers: async (dependency) =>
      lockFile && manifest
        ? (await import("./lock-excuses.js")).whyLockDiffers(files, lockFile, manifest, workspace, dependency)
        : undefined,
    // Only some managers install a peer, and an optional dependency may be for another platform.
    mustBeLocked: ({ name, isOffered }) =>
      !isOffered && ["dependencies", "devDependencies"].some((section) => textAt(manifest?.data, section, name)),
    listsIndirect: lockFile !== undefined && !lockFile.endsWith(".lockb"),
    lockedDependencies: async () =>
      lockFile ? lockedDependencies(files, lockFile, folderOf(lockFile) === folder ? folder : (root ?? folder)) : [],
    ...(await (rush
      ? commandsThroughRush(files, folder, rush, manifest)
      : commandsThroughManager(files, folder, manager, manifest, nx))),
  };
}
