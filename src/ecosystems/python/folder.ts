// Everything that one folder's manifests say, before any of it is weighed.
import { type Files, oncePerScan } from "../../tree/files.js";
import { foldersHolding } from "../folders.js";
import { type Environment, environmentForR, readEnvironment } from "./conda.js";
import { readHatch } from "./hatch.js";
import type { Manifest } from "./manifest.js";
import { listsOf, mayBeEnvironmentFile } from "./names.js";
import { readPipfile } from "./pipfile.js";
import { readPixi } from "./pixi.js";
import { readPyproject } from "./pyproject.js";
import { readRequirements } from "./requirements.js";
import { readSetupCfg } from "./setup-cfg.js";
import { readSetupPy } from "./setup-py.js";
import { TomlManifest } from "./toml-manifest.js";
import { findWorkspace, type Workspace } from "./workspace.js";

export interface PythonFolder {
  files: Files;
  path: string;
  name?: string;
  /** All of them. The first that names a manager, a name or a version of Python decides it. */
  manifests: Manifest[];
  /** Among them, the requirements files that pip can install and the environment files, each with the main one first. */
  requirements: Manifest[];
  environments: Environment[];
  pyproject?: TomlManifest;
  workspace?: Workspace;
  /** Whether there is Python code in it or below it. */
  hasSource: boolean;
}

export async function readFolder(files: Files, path: string): Promise<PythonFolder> {
  const [pyproject, pixi, hatch, pipfile] = await Promise.all(
    ["pyproject.toml", "pixi.toml", "hatch.toml", "Pipfile"].map((name) => TomlManifest.open(files, path, name)),
  );
  const projects = [
    pyproject && readPyproject(pyproject),
    pixi ? readPixi(pixi) : pyproject && readPixi(pyproject, "tool", "pixi"),
    (hatch && readHatch(hatch)) ?? (pyproject && readHatch(pyproject, "tool", "hatch")),
    pipfile && readPipfile(pipfile),
    await readSetupCfg(files, path),
    await readSetupPy(files, path),
  ].filter((manifest) => manifest !== undefined);
  const forR = await environmentForR(files, path);
  const candidates = listsOf(files, path, mayBeEnvironmentFile)
    .filter((file) => file !== forR?.file)
    .map((file) => readEnvironment(files, path, file));
  const environments = (await Promise.all(candidates)).filter((environment) => environment !== undefined);
  const lists = await readRequirements(files, path, projects);
  return {
    files,
    path,
    name: projects.find(({ name }) => name)?.name,
    manifests: [...projects, ...environments, ...lists],
    requirements: lists.filter(({ manager }) => manager === undefined),
    environments,
    pyproject,
    workspace: await findWorkspace(files, path),
    hasSource: foldersWithSource(files, "").has(path),
  };
}

const foldersWithSource = oncePerScan((files) => foldersHolding([...files.find("*.py"), ...files.find("*.ipynb")]));
