// The managers that work from pyproject.toml alone.

import { isAbove, join, resolve } from "../../../base/paths.js";
import { shellWord } from "../../../base/quoting.js";
import { asList, asTexts, at } from "../../../formats/values.js";
import { type Installer, isInPyproject, namesOf, repeatedFlag } from "./installer.js";
import type { Group } from "./manifest.js";
import type { PythonFolder } from "./python-folder.js";

export function uvInstaller({ pyproject, path, workspace }: PythonFolder): Installer | undefined {
  const isRoot = workspace?.root === path;
  if (!pyproject?.at("project") && !pyproject?.at("dependency-groups") && !isRoot) return undefined;
  const defaults = new Set(asTexts(pyproject?.at("tool", "uv", "default-groups") ?? "dev"));
  for (const name of defaults) {
    const entries = asList(pyproject?.at("dependency-groups", name));
    for (const included of asTexts(entries.map((entry) => at(entry, "include-group")))) defaults.add(included);
  }
  const isSynced = ({ kind, name }: Group): boolean =>
    kind === "project" || (kind === "group" && (defaults.has(name) || defaults.has("all")));
  return {
    add: pyproject?.at("project") ? "uv add" : isRoot ? undefined : "uv add --dev",
    build: pyproject?.at("build-system") && pyproject.at("tool", "uv", "package") !== false ? "uv build" : undefined,
    install(needed) {
      const others = needed.filter((group) => !isSynced(group));
      const chosen =
        repeatedFlag("--extra", namesOf(others, "extra")) + repeatedFlag("--group", namesOf(others, "group"));
      return `uv sync${isRoot ? " --all-packages" : ""}${chosen}`;
    },
    prefix({ kind, name }) {
      if (isSynced({ kind, name })) return "uv run ";
      return kind === "group" || kind === "extra" ? `uv run --${kind} ${shellWord(name)} ` : undefined;
    },
  };
}

export function poetryInstaller(folder: PythonFolder): Installer | undefined {
  const { pyproject } = folder;
  if (!pyproject) return undefined;
  const isPackage = pyproject.at("tool", "poetry", "package-mode") !== false;
  const lacksCode = !pyproject.at("tool", "poetry", "packages") && lacksOwnModule(folder);
  const cannotBeBuilt = isPackage && (lacksCode || lacksReadme(folder));
  const isOptional = (name: string): boolean => pyproject.at("tool", "poetry", "group", name, "optional") === true;
  return {
    add: "poetry add",
    build: isPackage && !cannotBeBuilt ? "poetry build" : undefined,
    install: (needed) =>
      `poetry install${cannotBeBuilt ? " --no-root" : ""}` +
      repeatedFlag("--with", namesOf(needed, "group").filter(isOptional)) +
      repeatedFlag("--extras", namesOf(needed, "extra")),
    prefix: (group) => (isInPyproject(group) ? "poetry run " : undefined),
  };
}

/** Poetry refuses to install a project whose code is not under the project's name. */
function lacksOwnModule({ files, path, name = "" }: PythonFolder): boolean {
  const module = name.toLowerCase().replace(/[-.]/g, "_");
  const isIn = (at: string): boolean =>
    files.folders.has(join(at, module)) || files.pick(at, `${module}.py`) !== undefined;
  return !isIn(path) && !isIn(join(path, "src"));
}

/** `poetry init` names a README that it does not write. */
function lacksReadme({ files, path, pyproject }: PythonFolder): boolean {
  const readme = pyproject?.at("project", "readme") ?? pyproject?.at("tool", "poetry", "readme");
  const paths = asTexts(at(readme, "file") ?? readme).flatMap((written) => resolve(path, written) ?? []);
  return paths.some((file) => !isAbove(file) && files.kindOf(file) === undefined);
}

export function pdmInstaller({ pyproject }: PythonFolder): Installer | undefined {
  if (!pyproject) return undefined;
  return {
    add: "pdm add",
    build:
      pyproject.at("build-system") && pyproject.at("tool", "pdm", "distribution") !== false ? "pdm build" : undefined,
    install: (needed) => `pdm install${repeatedFlag("-G", namesOf(needed, "extra"))}`,
    prefix: (group) => (isInPyproject(group) ? "pdm run " : undefined),
  };
}

export function ryeInstaller({ pyproject }: PythonFolder): Installer | undefined {
  if (!pyproject) return undefined;
  return {
    add: "rye add",
    build: pyproject.at("build-system") && pyproject.at("tool", "rye", "virtual") !== true ? "rye build" : undefined,
    install: (needed) => `rye sync${repeatedFlag("--features", namesOf(needed, "extra"))}`,
    prefix: ({ kind }) => (kind === "project" || kind === "extra" || kind === "rye" ? "rye run " : undefined),
  };
}
