import { defined, groupBy } from "../../../base/collections.js";
import type { Commands } from "../../../base/terms.js";
import type { PackageFacts } from "../facts.js";
import { commandsFromScripts } from "../scripts.js";
import type { PythonFolder } from "./folder.js";
import { hatchInstaller } from "./hatch.js";
import type { Installer } from "./installer.js";
import type { Declared, Group, ManagerName, Task } from "./manifest.js";
import { pipInstaller } from "./pip.js";
import { pipenvInstaller } from "./pipfile.js";
import { PROGRAMS } from "./programs.js";
import { pdmInstaller, poetryInstaller, uvInstaller } from "./pyproject-installers.js";

type ProjectCommands = Pick<PackageFacts, "declaredCommands" | "defaultCommands">;

/** Each gives undefined where the folder lacks the manifest that its commands need. */
const INSTALLERS: Record<
  ManagerName,
  (folder: PythonFolder) => Installer | undefined | Promise<Installer | undefined>
> = {
  pip: pipInstaller,
  uv: uvInstaller,
  poetry: poetryInstaller,
  pdm: pdmInstaller,
  hatch: hatchInstaller,
  pipenv: pipenvInstaller,
  conda: async (folder) => (await import("./conda.js")).condaInstaller(folder),
  pixi: async (folder) => (await import("./pixi.js")).pixiInstaller(folder),
};

/** Task runners that are ordinary dependencies. */
const RUNNERS: Partial<Record<Task["runner"], string>> = { poe: "poethepoet", task: "taskipy" };

export async function commandsOf(folder: PythonFolder, manager: ManagerName | null): Promise<ProjectCommands> {
  const installer = manager && ((await INSTALLERS[manager](folder)) ?? pipInstaller(folder));
  if (!installer) return { defaultCommands: {} };
  const declared = groupBy(
    folder.manifests.flatMap(({ dependencies }) => dependencies),
    ({ name }) => name,
  );
  const needed: Group[] = [];
  /** The command as it is run, if the manager can install the dependency that provides it. */
  const run = (from: string, command: string): string | undefined => {
    const provider = simplestOf(declared.get(from) ?? [], installer);
    if (!provider) return undefined;
    needed.push(provider.group);
    // These managers do not install the project, so only `python -m` lets the tests import it.
    const isBare = command === "pytest" && (manager === "pip" || manager === "conda");
    return `${installer.prefix(provider.group)}${isBare ? "python -m " : ""}${command}`;
  };

  const tasks = new Map<string, string>();
  for (const { name, runner, words } of folder.manifests.flatMap((manifest) => manifest.tasks ?? [])) {
    const from = RUNNERS[runner];
    // Hatch and pixi make their own environments, whatever the manager is.
    const isUsable = runner === manager || runner === "hatch" || runner === "pixi";
    const command = from ? run(from, words) : isUsable && `${runner} run ${words}`;
    // The tasks of a docs environment, and what any other than the default one builds, are not the project's.
    if (command && !tasks.has(name) && !/^(?:-e )?docs?[: ]|:build$/.test(words)) tasks.set(name, command);
  }

  const defaults: Commands = { add: installer.add, build: installer.build, test: installer.test };
  for (const { job, from, command } of PROGRAMS) {
    if (defaults[job] || !declared.has(from)) continue;
    const plain = typeof command === "string" ? command : await command(folder);
    defaults[job] = plain && run(from, plain);
  }
  return {
    declaredCommands: commandsFromScripts(tasks.keys(), (name) => tasks.get(name) ?? name),
    defaultCommands: defined({ install: installer.install(needed), ...defaults }),
  };
}

/** Of the places that declare a dependency, the one that is simplest to run from. */
function simplestOf(places: Declared[], installer: Installer): Declared | undefined {
  const cost = ({ group }: Declared): number => installer.prefix(group)?.length ?? Number.POSITIVE_INFINITY;
  const providers = places.filter((place) => Number.isFinite(cost(place)));
  return providers.sort((a, b) => cost(a) - cost(b))[0];
}
