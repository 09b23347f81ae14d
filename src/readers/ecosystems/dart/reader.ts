// Dart and Flutter: pubspec.yaml and pubspec.lock, under pub or Melos.
import { unique } from "../../../base/collections.js";
import { isWithin } from "../../../base/paths.js";
import { plainVersion } from "../../../base/versions.js";
import { asText, at, entriesOf, type Table, textAt } from "../../../formats/values.js";
import type { Files } from "../../../tree/files.js";
import type { PackageFacts } from "../facts.js";
import { isLeftoverLock } from "../locks.js";
import { soleManager } from "../manager.js";
import { pinnedRuntime } from "../runtime.js";
import { commandsOf, melosCommands } from "./commands.js";
import { readDependencies } from "./dependencies.js";
import { lockedVersions, pinnedFlutter } from "./versions.js";
import { findWorkspace, type Workspace } from "./workspace.js";

const PINS = { files: [], tools: ["dart"] };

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
    declaredCommands: melos && melosCommands(melos.settings),
    defaultCommands: {},
  };
  if (!file || !pubspec) return project;

  const overridesFile = files.pick(folder, "pubspec_overrides.yaml");
  const overriding = [overridesFile && (await files.yaml(overridesFile)), pubspec, root?.pubspec];
  const dependencies = readDependencies(file, (await files.text(file)) ?? "", pubspec, overriding);
  const locked = async (name: string): Promise<string | undefined> =>
    lockFile && (await lockedVersions(files, lockFile)).get(name);
  const name = asText(pubspec.name);
  const tool = needsFlutter(pubspec) || (await membersNeedFlutter(files, folder, workspace)) ? "flutter" : "dart";
  return {
    ...project,
    name,
    runtimeVersion:
      (await pinnedRuntime(files, folder, workspace?.folder, PINS)) ??
      plainVersion(textAt(pubspec, "environment", "sdk")),
    dependencies,
    async lockedVersion(dependency) {
      if (dependency.name !== "flutter") return locked(dependency.name);
      const pinned = await pinnedFlutter(files, folder, workspace?.folder);
      return pinned ?? plainVersion(textAt(pubspec, "environment", "flutter")) ?? locked("flutter");
    },
    defaultCommands: commandsOf(files, { folder, name, tool, dependencies }),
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
