import { shellWord } from "../../../base/quoting.js";
import { asTexts, at } from "../../../formats/values.js";
import type { Files } from "../../../tree/files.js";
import type { Installer } from "./installer.js";
import type { Manifest, Task } from "./manifest.js";
import type { PythonFolder } from "./python-folder.js";
import { readTasks } from "./tasks.js";
import type { TomlManifest } from "./toml-manifest.js";

/** Hatch's environments, in hatch.toml or under the `root` keys of pyproject.toml. */
export function readHatch(toml: TomlManifest, ...root: string[]): Manifest | undefined {
  const names = toml.keys(...root, "envs");
  if (names.length === 0) return undefined;
  return {
    file: toml.file,
    manager: "hatch",
    dependencies: names.flatMap((name) =>
      ["dependencies", "extra-dependencies"].flatMap((key) =>
        toml.list([...root, "envs", name, key], "development", { kind: "hatch", name }),
      ),
    ),
    // The default environment's come first, and so win a name that several use.
    tasks: ["default", ...names.filter((name) => name !== "default")].flatMap((name) =>
      readTasks(toml, [...root, "envs", name, "scripts"], "hatch", (script) => hatchPrefix(name) + script).map((task) =>
        inEnvironment(task, name),
      ),
    ),
  };
}

/** Outside the default environment, Hatch knows a script as "lint:style". */
function inEnvironment(task: Task, environment: string): Task {
  const fullName = (name: string): string => (environment === "default" ? name : `${environment}:${name}`);
  return { ...task, name: fullName(task.name), needs: task.needs?.map(fullName) };
}

function hatchPrefix(environment: string): string {
  return environment === "default" ? "" : `${shellWord(environment)}:`;
}

/** What Hatch runs around the install of its default environment. */
export async function installCommands(files: Files, folder: string): Promise<string[]> {
  const [own, shared] = [files.pick(folder, "hatch.toml"), files.pick(folder, "pyproject.toml")];
  const settings = own ? await files.toml(own) : at(shared && (await files.toml(shared)), "tool", "hatch");
  return ["pre", "post"].flatMap((when) => asTexts(at(settings, "envs", "default", `${when}-install-commands`)));
}

export function hatchInstaller({ pyproject, manifests }: PythonFolder): Installer | undefined {
  if (!pyproject?.at("project")) return undefined;
  const listed = (key: string): string[] => asTexts(pyproject.at("tool", "hatch", "envs", "default", key));
  const hasTestEnvironment = manifests.some(({ dependencies }) =>
    dependencies.some(({ group }) => group.name === "hatch-test"),
  );
  return {
    build: "hatch build",
    test: hasTestEnvironment ? "hatch test" : undefined,
    install: () => "hatch env create",
    prefix({ kind, name }) {
      // Environments whose names start with "hatch-" belong to Hatch's own commands.
      if (kind === "hatch") return name.startsWith("hatch-") ? undefined : `hatch run ${hatchPrefix(name)}`;
      const isInDefault = listed(kind === "extra" ? "features" : "dependency-groups").includes(name);
      return kind === "project" || isInDefault ? "hatch run " : undefined;
    },
  };
}
