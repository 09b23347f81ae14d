// How to install a package and run its scripts: through its manager, or through Rush.
import { nameOf } from "../../../base/paths.js";
import { textAt } from "../../../formats/values.js";
import type { Files } from "../../../tree/files.js";
import type { PackageFacts, Script } from "../facts.js";
import type { Manifest } from "../keyed-manifest.js";
import { defaultCommands, isYarnBerry, localRunner, rootFlagOf, scriptsOf } from "./commands.js";
import type { NodeManager } from "./manager.js";
import { type NxProject, nxTargets } from "./nx.js";
import type { Rush } from "./rush.js";
import { hooksOfEvent, rushDefaults, rushProgram, rushScripts } from "./rush-commands.js";

type PackageCommands = Pick<PackageFacts, "launcher" | "launcherFor" | "scripts" | "defaultCommands">;

export async function commandsThroughManager(
  files: Files,
  folder: string,
  manager: NodeManager,
  manifest: Manifest | undefined,
  nx: NxProject | undefined,
): Promise<PackageCommands> {
  const scripts = manifest ? scriptsOf(manifest, `${manager.manager} run`, !isYarnBerry(manager)) : [];
  const targets = nx ? nxTargets(nx, manager, textAt(manifest?.data, "name")) : [];
  return {
    launcher: localRunner(manager),
    // `yarn run eslint` runs the script of that name, if there is one, and not the program.
    launcherFor: (dependency) =>
      manager.manager === "yarn" && scripts.some(({ name }) => name === nameOf(dependency))
        ? `yarn exec${manager.isYarnClassic ? " --" : ""}`
        : localRunner(manager),
    scripts: [...scripts, ...targets],
    // An Nx project without a package.json is installed from its workspace's root.
    defaultCommands:
      nx && !manifest ? {} : defaultCommands(manager, await rootFlagOf(files, folder, manager, manifest)),
  };
}

export async function commandsThroughRush(
  files: Files,
  folder: string,
  rush: Rush,
  manifest?: Manifest,
): Promise<PackageCommands> {
  const isRoot = folder === rush.root;
  const own = manifest && !isRoot ? scriptsOf(manifest, rushProgram(files, rush, folder, "rushx"), false) : [];
  const hooks = hooksOfEvent(files, rush, folder, "Rushx");
  const withHooks = (script: Script): Script => ({
    ...script,
    sideCommands: [...(script.sideCommands ?? []), ...hooks],
  });
  const scripts = isRoot ? await rushScripts(files, rush) : own.map(withHooks);
  return {
    // Rush installs nothing at the root.
    launcher: isRoot ? undefined : "npx",
    scripts,
    defaultCommands: rushDefaults(files, rush, folder),
  };
}
