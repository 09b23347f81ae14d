// pyproject.toml: the standard tables, and those of Poetry, uv, PDM, Rye and Flit.

import { asText, asTexts } from "../../../formats/values.js";
import { isFreeze } from "./freeze.js";
import { type Declared, type Group, type ManagerName, type Manifest, NOT_INSTALLED, PROJECT } from "./manifest.js";
import { parseRequirement } from "./requirement.js";
import { readTasks } from "./tasks.js";
import type { TomlManifest } from "./toml-manifest.js";

const DEV: Group = { kind: "group", name: "dev" };

/** Undefined if it holds only the settings of tools such as Ruff. */
export function readPyproject(toml: TomlManifest): Manifest | undefined {
  const manager = managerOf(toml);
  const dependencies = [...standardDependencies(toml), ...poetryDependencies(toml), ...olderDependencies(toml)];
  const isInstallable = [["project"], ["tool", "poetry", "name"], ["tool", "flit"]].some((keys) => toml.at(...keys));
  if (toml.table && !isInstallable && !manager && dependencies.length === 0) return undefined;
  const overrides = ["override-dependencies", "constraint-dependencies"].flatMap((key) =>
    asTexts(toml.at("tool", "uv", key)).flatMap((written) => parseRequirement(written) ?? []),
  );
  return {
    file: toml.file,
    name: asText(toml.at("project", "name") ?? toml.at("tool", "poetry", "name")),
    toolchains: [
      ...toml.toolchain("python", "project", "requires-python"),
      ...toml.toolchain("python", "tool", "poetry", "dependencies", "python"),
      ...toml.toolchain("uv", "tool", "uv", "required-version"),
      ...toml.toolchain("poetry", "tool", "poetry", "requires-poetry"),
    ],
    manager,
    isInstallable,
    dependencies,
    lists: asTexts(toml.at("tool", "setuptools", "dynamic", "dependencies", "file")),
    pins: overrides.filter(({ isPinned }) => isPinned),
    tasks: [
      ...readTasks(toml, ["tool", "pdm", "scripts"], "pdm"),
      ...readTasks(toml, ["tool", "rye", "scripts"], "rye"),
      ...readTasks(toml, ["tool", "poe", "tasks"], "poe", (name) => `poe ${name}`),
      ...readTasks(toml, ["tool", "taskipy", "tasks"], "task", (name) => `task ${name}`),
    ],
  };
}

/** Hatchling and PDM's backend are used with every manager, so their build settings name none. */
function managerOf(toml: TomlManifest): ManagerName | undefined {
  const backend = asText(toml.at("build-system", "build-backend"));
  if (toml.at("tool", "poetry")) return "poetry";
  if (toml.at("tool", "rye", "managed") === true) return "rye";
  if (toml.at("tool", "uv") && toml.at("tool", "uv", "managed") !== false) return "uv";
  if (toml.at("tool", "rye")) return "rye";
  if (toml.keys("tool", "pdm").some((key) => key !== "build" && key !== "version")) return "pdm";
  if (backend?.startsWith("poetry.")) return "poetry";
  return backend === "uv_build" ? "uv" : undefined;
}

function standardDependencies(toml: TomlManifest): Declared[] {
  return [
    ...markFrozen(toml.list(["project", "dependencies"], "runtime", PROJECT)),
    ...namedLists(toml, ["project", "optional-dependencies"], "extra"),
    ...namedLists(toml, ["dependency-groups"], "group"),
    ...toml.list(["build-system", "requires"], NOT_INSTALLED.scope, NOT_INSTALLED.group),
  ];
}

/** `uv add -r` and `poetry add` carry the output of `pip freeze` over, with all that other packages pulled in. */
function markFrozen(list: Declared[]): Declared[] {
  const isPinned = ({ versionKind }: Declared): boolean => versionKind === "pinned";
  if (!isFreeze(list.map((one) => ({ ...one, isPinned: isPinned(one) })))) return list;
  return list.map((one) => (one.scope === "runtime" && isPinned(one) ? { ...one, scope: "frozen" } : one));
}

/** A server keeps what only production needs, such as Gunicorn, in a group of its own. */
function scopeOfGroup(name: string): "runtime" | "development" {
  return /^(?:main|prod|production|deploy)$/.test(name) ? "runtime" : "development";
}

function poetryDependencies(toml: TomlManifest): Declared[] {
  const poetry = ["tool", "poetry"];
  return [
    ...markFrozen(toml.entries([...poetry, "dependencies"], "runtime", PROJECT)),
    ...toml.entries([...poetry, "dev-dependencies"], "development", DEV),
    ...toml.keys(...poetry, "group").flatMap((name) => {
      return toml.entries([...poetry, "group", name, "dependencies"], scopeOfGroup(name), { kind: "group", name });
    }),
  ];
}

/** Where each tool kept its lists before there was a standard. */
function olderDependencies(toml: TomlManifest): Declared[] {
  return [
    ...toml.list(["tool", "uv", "dev-dependencies"], "development", DEV),
    ...toml.list(["tool", "rye", "dev-dependencies"], "development", { kind: "rye", name: "dev" }),
    ...namedLists(toml, ["tool", "pdm", "dev-dependencies"], "group"),
    ...toml.list(["tool", "flit", "metadata", "requires"], "runtime", PROJECT),
    ...namedLists(toml, ["tool", "flit", "metadata", "requires-extra"], "extra"),
  ];
}

function namedLists(toml: TomlManifest, keys: string[], kind: Group["kind"]): Declared[] {
  return toml
    .keys(...keys)
    .flatMap((name) =>
      toml.list([...keys, name], kind === "group" ? scopeOfGroup(name) : "development", { kind, name }),
    );
}
