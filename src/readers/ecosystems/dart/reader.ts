// Dart and Flutter: pubspec.yaml and pubspec.lock, under pub or Melos.
import { unique } from "../../../base/collections.js";
import { isWithin, join } from "../../../base/paths.js";
import { asText, at, entriesOf, type Table } from "../../../formats/values.js";
import type { Files } from "../../../tree/files.js";
import type { PackageFacts } from "../facts.js";
import { isLeftoverLock } from "../locks.js";
import { soleManager } from "../manager.js";
import { commandsOf } from "./commands.js";
import { readDependencies } from "./dependencies.js";
import { lockedDependencies, lockedFlutter, lockedVersion } from "./lock.js";
import { melosScripts } from "./melos.js";
import { flutterVersion, sdksOf } from "./sdks.js";
import { findWorkspace, type Workspace } from "./workspace.js";

export async function read(files: Files, folder: string): Promise<PackageFacts | undefined> {
  const file = files.pick(folder, "pubspec.yaml");
  const pubspec = file === undefined ? undefined : await files.yaml(file);
  const { workspace, isExcluded } = await findWorkspace(files, folder);
  const melos = workspace?.folder === folder ? workspace.melos : undefined;
  if (!file && !melos && isLeftoverLock(folder)) return undefined;
  // The members of a pub workspace share its lock file and overrides. Under Melos alone, each has its own.
  const root = pubspec?.resolution === "workspace" ? workspace : undefined;
  const lockFile = files.pick(root?.folder ?? folder, "pubspec.lock");
  const project: PackageFacts = {
    ...soleManager("pub", lockFile),
    manifests: unique([file, melos?.file].filter((path) => path !== undefined)),
    workspace: workspace?.folder,
    kind: isExcluded ? "fixture" : undefined,
    dependencies: [],
    lockedVersion: async ({ name }) => lockFile && lockedVersion(files, lockFile, name),
    mustBeLocked: () => true,
    lockedDependencies: async () => (lockFile ? lockedDependencies(files, lockFile) : []),
    scripts: melos && melosScripts(melos.file, (await files.text(melos.file)) ?? "", melos.settings),
    defaultCommands: melos ? { install: "melos bootstrap", format: "dart format ." } : {},
  };
  if (!file && !melos && lockFile) {
    const tool = (await lockedFlutter(files, lockFile)) ? "flutter" : "dart";
    return { ...project, defaultCommands: { install: `${tool} pub get`, add: `${tool} pub add` } };
  }
  if (!file || !pubspec) return project;

  const own = { file, text: (await files.text(file)) ?? "", table: pubspec };
  const overrides = files.pick(folder, "pubspec_overrides.yaml");
  const overriding = [
    ...(overrides ? [{ file: overrides, table: (await files.yaml(overrides)) ?? {} }] : []),
    own,
    ...(root?.pubspec ? [{ file: join(root.folder, "pubspec.yaml"), table: root.pubspec }] : []),
  ];
  const { dependencies, features } = readDependencies(own, overriding);
  const toolchains = await sdksOf(files, folder, workspace?.folder, own);
  const flutter = features.find(({ name }) => name === "flutter");
  if (flutter) Object.assign(flutter, await flutterVersion(files, folder, workspace?.folder, toolchains, lockFile));
  const name = asText(pubspec.name);
  const tool = needsFlutter(pubspec) || (await membersNeedFlutter(files, folder, workspace)) ? "flutter" : "dart";
  return {
    ...project,
    name,
    version: asText(pubspec.version),
    toolchains,
    dependencies,
    features,
    // An override may be "any" or a git repository, and in a workspace it may stand in any member.
    whyLockDiffers: async ({ name }) =>
      root || overriding.some(({ table }) => at(table, "dependency_overrides", name) !== undefined)
        ? "overridden"
        : undefined,
    defaultCommands: {
      ...(await commandsOf(files, { folder, pubspec, tool, declared: [...dependencies, ...features] })),
      ...project.defaultCommands,
    },
  };
}

/** A pub workspace resolves as one, so its root needs Flutter if any member does. */
async function membersNeedFlutter(files: Files, folder: string, workspace: Workspace | undefined): Promise<boolean> {
  if (workspace?.folder !== folder || workspace.pubspec?.workspace === undefined) return false;
  for (const member of files.find("pubspec.yaml")) {
    const isListed =
      isWithin(folder, member.folder) && workspace.membership(files.relative(folder, member.folder)) === "listed";
    if (isListed && needsFlutter(await files.yaml(member.path))) return true;
  }
  return false;
}

function needsFlutter(pubspec: Table | undefined): boolean {
  const entries = [pubspec?.dependencies, pubspec?.dev_dependencies].flatMap(entriesOf);
  return (
    entries.some(([, entry]) => at(entry, "sdk") === "flutter") || at(pubspec, "environment", "flutter") !== undefined
  );
}

export * from "./programs.js";
