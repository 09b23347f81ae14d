import { defined } from "../../collections.js";
import type { Commands } from "../../report.js";
import type { Project } from "../ecosystem.js";
import { commandsFromScripts } from "../scripts.js";
import type { PythonFolder } from "./folder.js";
import { type Installer, installerFor } from "./installers.js";
import type { Declared, Group, ManagerName, Task } from "./manifest.js";
import { PROGRAMS } from "./programs.js";

type ProjectCommands = Pick<Project, "declaredCommands" | "defaultCommands">;

/** Task runners that are ordinary dependencies. */
const RUNNERS: Partial<Record<Task["runner"], string>> = { poe: "poethepoet", task: "taskipy" };

export async function commandsOf(folder: PythonFolder, manager: ManagerName | null): Promise<ProjectCommands> {
  const installer = manager && installerFor(folder, manager);
  if (!installer) return { defaultCommands: {} };
  const dependencies = folder.manifests.flatMap((manifest) => manifest.dependencies);
  const needed: Group[] = [];
  /** The command as it is run, if the manager can install the dependency that provides it. */
  const run = (from: string, command: string): string | undefined => {
    const provider = providerOf(from, dependencies, installer);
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
    if (command && !tasks.has(name)) tasks.set(name, command);
  }

  const defaults: Commands = {};
  for (const { job, from, command } of PROGRAMS) {
    if (defaults[job] || !dependencies.some(({ name }) => name === from)) continue;
    const plain = typeof command === "string" ? command : await command(folder);
    defaults[job] = plain && run(from, plain);
  }
  return {
    declaredCommands: commandsFromScripts(tasks.keys(), (name) => tasks.get(name) ?? name),
    defaultCommands: defined({
      install: installer.install(needed),
      add: installer.add,
      build: installer.build,
      ...defaults,
    }),
  };
}

/** Of the places that declare a dependency, the one that is simplest to run from. */
function providerOf(name: string, dependencies: Declared[], installer: Installer): Declared | undefined {
  const cost = ({ group }: Declared): number => installer.prefix(group)?.length ?? Number.POSITIVE_INFINITY;
  const providers = dependencies.filter((found) => found.name === name && Number.isFinite(cost(found)));
  return providers.sort((a, b) => cost(a) - cost(b))[0];
}
