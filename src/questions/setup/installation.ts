// How a fresh Ubuntu machine, be it a workflow's runner or a dev container, gets the tools of a recipe.
import { unique } from "../../base/collections.js";
import { INSTALLERS, type Installer } from "../../catalog/installers.js";
import { literal } from "./quoting.js";
import type { Recipe } from "./recipe.js";
import { installerOf, versionToInstall } from "./tools.js";

export interface Installation {
  /** Each action or feature, with its settings. */
  components: Map<string, Record<string, string | boolean>>;
  /** What to run after those. */
  commands: string[];
  notes: string[];
}

export function installationOf(recipe: Recipe, machine: "runner" | "container"): Installation {
  const components: Installation["components"] = new Map();
  const packages = recipe.systemPackages.map(({ name }) => name);
  const commands: string[] = [];
  const unknown: string[] = [];
  const done = new Set<string>();

  function install(installer: Installer, version?: string): void {
    if (done.has(installer.id) || installer.isOn?.includes(machine)) return;
    done.add(installer.id);
    const { command, apt } = installer;
    const [id, versionKey, usual] = (machine === "runner" ? installer.action : installer.feature) ?? [];
    if (id)
      components.set(id, { ...components.get(id), ...usual, ...(versionKey && version && { [versionKey]: version }) });
    else if (command) {
      for (const needed of INSTALLERS.filter((one) => one.id === command.needs)) install(needed);
      commands.push(command.of(version));
    } else if (apt) packages.push(...apt);
    else unknown.push(installer.programs?.[0] ?? installer.id);
  }

  for (const tool of recipe.tools) install(tool.installer, versionToInstall(tool));
  if (recipe.containers.length > 0) install(installerOf("docker"));
  const apt = `sudo apt-get update && sudo DEBIAN_FRONTEND=noninteractive apt-get install -y ${unique(packages).map(literal).join(" ")}`;
  const notes = [
    ...(unknown.length > 0 ? [`No way to install these is known, so add one: ${unknown.join(", ")}.`] : []),
    ...(recipe.unsetVariables.length > 0
      ? [
          `CI also sets these for the tests, to values that are secret or not known: ${recipe.unsetVariables.join(", ")}.`,
        ]
      : []),
  ];
  return { components, commands: [...(packages.length > 0 ? [apt] : []), ...commands], notes };
}
