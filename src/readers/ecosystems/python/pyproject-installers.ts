// The managers that work from pyproject.toml alone.

import { join } from "../../../base/paths.js";
import { shellWord } from "../../../base/quoting.js";
import { asTexts } from "../../../formats/values.js";
import type { PythonFolder } from "./folder.js";
import { flags, type Installer, isInPyproject, namesOf } from "./installer.js";

export function uvInstaller({ pyproject, path, workspace }: PythonFolder): Installer | undefined {
  const isRoot = workspace?.root === path;
  if (!pyproject?.at("project") && !isRoot) return undefined;
  const defaults = asTexts(pyproject?.at("tool", "uv", "default-groups") ?? "dev");
  return {
    add: pyproject?.at("project") ? "uv add" : undefined,
    build: pyproject?.at("build-system") && pyproject.at("tool", "uv", "package") !== false ? "uv build" : undefined,
    install: () => (isRoot ? "uv sync --all-packages" : "uv sync"),
    prefix({ kind, name }) {
      const isDefault = kind === "group" && (defaults.includes(name) || defaults[0] === "all");
      if (kind === "project" || isDefault) return "uv run ";
      return kind === "group" || kind === "extra" ? `uv run --${kind} ${shellWord(name)} ` : undefined;
    },
  };
}

export function poetryInstaller(folder: PythonFolder): Installer | undefined {
  const { pyproject } = folder;
  if (!pyproject) return undefined;
  const isPackage = pyproject.at("tool", "poetry", "package-mode") !== false;
  const lacksCode = isPackage && !pyproject.at("tool", "poetry", "packages") && lacksOwnModule(folder);
  const isOptional = (name: string): boolean => pyproject.at("tool", "poetry", "group", name, "optional") === true;
  return {
    add: "poetry add",
    build: isPackage && !lacksCode ? "poetry build" : undefined,
    install: (needed) =>
      `poetry install${lacksCode ? " --no-root" : ""}` +
      flags("--with", namesOf(needed, "group").filter(isOptional)) +
      flags("--extras", namesOf(needed, "extra")),
    prefix: (group) => (isInPyproject(group) ? "poetry run " : undefined),
  };
}

/** Poetry refuses to install a project whose code is not under the project's name. */
function lacksOwnModule({ files, path, name = "", hasSource }: PythonFolder): boolean {
  const module = name.toLowerCase().replace(/[-.]/g, "_");
  const isIn = (at: string): boolean =>
    files.folders.has(join(at, module)) || files.pick(at, `${module}.py`) !== undefined;
  return hasSource && !isIn(path) && !isIn(join(path, "src"));
}

export function pdmInstaller({ pyproject }: PythonFolder): Installer | undefined {
  if (!pyproject) return undefined;
  return {
    add: "pdm add",
    build:
      pyproject.at("build-system") && pyproject.at("tool", "pdm", "distribution") !== false ? "pdm build" : undefined,
    install: (needed) => `pdm install${flags("-G", namesOf(needed, "extra"))}`,
    prefix: (group) => (isInPyproject(group) ? "pdm run " : undefined),
  };
}
