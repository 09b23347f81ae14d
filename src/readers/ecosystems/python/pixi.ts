import { shellWord } from "../../../base/quoting.js";
import { asText, asTexts, at, entriesOf } from "../../../formats/values.js";
import { fromCondaName } from "./conda-names.js";
import { type Installer, isInPyproject } from "./installer.js";
import { type Declared, type Group, type Manifest, PROJECT, pythonAmong } from "./manifest.js";
import type { PythonFolder } from "./python-folder.js";
import { type Requirement, requirementsOfEntry } from "./requirement.js";
import { readTasks } from "./tasks.js";
import type { TomlManifest } from "./toml-manifest.js";

/** pixi.toml, or the same tables under the `root` keys of pyproject.toml. */
export function readPixi(toml: TomlManifest, ...root: string[]): Manifest {
  const environments = environmentsByFeature(toml.at(...root, "environments"));
  const features = [
    { keys: root, environment: "default" },
    ...toml
      .keys(...root, "feature")
      .map((name) => ({ keys: [...root, "feature", name], environment: environments.get(name) })),
    // An environment may have dependencies and tasks of its own, with no feature.
    ...toml.keys(...root, "environments").map((name) => ({ keys: [...root, "environments", name], environment: name })),
  ];
  const dependencies = features.flatMap(({ keys, environment }) => {
    const group: Group = { kind: environment === undefined ? "other" : "pixi", name: environment ?? "" };
    const targets = toml.keys(...keys, "target").map((platform) => [...keys, "target", platform]);
    const scope = keys === root ? "runtime" : "development";
    return [keys, ...targets].flatMap((table): Declared[] => [
      ...toml.entries([...table, "dependencies"], scope, group, condaEntry),
      ...toml.entries([...table, "pypi-dependencies"], scope, group),
    ]);
  });
  return {
    file: toml.file,
    name: asText(toml.at(...root, "workspace", "name") ?? toml.at(...root, "project", "name")),
    manager: "pixi",
    // Other environments are there to try other Pythons.
    toolchains: [
      ...pythonAmong(dependencies.filter(({ group }) => group.name === "default")),
      ...toml.toolchain("pixi", ...root, "workspace", "requires-pixi"),
    ],
    dependencies,
    tasks: features.flatMap(({ keys, environment }) =>
      environment === undefined
        ? []
        : readTasks(toml, [...keys, "tasks"], "pixi", (task) => pixiPrefix(environment) + task),
    ),
  };
}

function pixiPrefix(environment: string): string {
  return environment === "default" ? "" : `-e ${shellWord(environment)} `;
}

/** For each feature, the default environment if that has it, else the first that does. */
function environmentsByFeature(environments: unknown): Map<string, string> {
  const found = new Map<string, string>();
  for (const [name, value] of entriesOf(environments)) {
    for (const feature of asTexts(at(value, "features") ?? value)) {
      if (name === "default" || !found.has(feature)) found.set(feature, name);
    }
  }
  return found;
}

function condaEntry(name: string, value: unknown): Requirement[] {
  return requirementsOfEntry(name, value).map((requirement) => ({ ...requirement, ...fromCondaName(name) }));
}

export function pixiInstaller({ manifests, pyproject }: PythonFolder): Installer | undefined {
  if (!manifests.some(({ manager }) => manager === "pixi")) return undefined;
  // In pyproject.toml, each extra and dependency group is a feature.
  const environments = environmentsByFeature(pyproject?.at("tool", "pixi", "environments"));
  if (pyproject?.at("tool", "pixi")) environments.set(PROJECT.name, "default");
  return {
    launcher: "pixi run",
    add: "pixi add",
    install: () => "pixi install",
    prefix(group) {
      const environment = group.kind === "pixi" ? group.name : isInPyproject(group) && environments.get(group.name);
      return environment ? `pixi run ${pixiPrefix(environment)}` : undefined;
    },
  };
}
