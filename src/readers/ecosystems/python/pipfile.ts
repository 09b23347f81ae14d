import type { Installer } from "./installer.js";
import type { Manifest } from "./manifest.js";
import type { PythonFolder } from "./python-folder.js";
import { readTasks } from "./tasks.js";
import type { TomlManifest } from "./toml-manifest.js";

// Every other table is a category of packages.
const SETTINGS = ["source", "requires", "scripts", "pipenv", "pipfile"];

export function readPipfile(toml: TomlManifest): Manifest {
  const categories = toml.keys().filter((name) => !SETTINGS.includes(name));
  return {
    file: toml.file,
    manager: "pipenv",
    toolchains: ["python_full_version", "python_version"].flatMap((key) => toml.toolchain("python", "requires", key)),
    dependencies: categories.flatMap((name) =>
      toml.entries([name], name === "packages" ? "runtime" : "development", { kind: "pipfile", name }),
    ),
    tasks: readTasks(toml, ["scripts"], "pipenv"),
  };
}

export function pipenvInstaller({ manifests }: PythonFolder): Installer | undefined {
  if (!manifests.some(({ manager }) => manager === "pipenv")) return undefined;
  return {
    launcher: "pipenv run",
    add: "pipenv install",
    install: () => "pipenv install --dev",
    prefix: ({ kind, name }) => (kind === "pipfile" && /^(?:dev-)?packages$/.test(name) ? "pipenv run " : undefined),
  };
}
