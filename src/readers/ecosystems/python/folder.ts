// Reads all the manifests of one folder.

import { type Files, oncePerScan } from "../../../tree/files.js";
import { foldersHolding } from "../folders.js";
import { readHatch } from "./hatch.js";
import { isInPipeline, isRequirementsFile, listsOf, mayBeEnvironmentFile } from "./names.js";
import { readPipfile } from "./pipfile.js";
import { readPyproject } from "./pyproject.js";
import type { PythonFolder } from "./python-folder.js";
import { TomlManifest } from "./toml-manifest.js";
import { findWorkspace, sourcesIn } from "./workspace.js";

/** A folder has few of the dozen kinds of manifest, so the larger readers are loaded only where their files are. */
export async function readFolder(files: Files, path: string): Promise<PythonFolder> {
  const [pyproject, pixi, hatch, pipfile] = await Promise.all(
    ["pyproject.toml", "pixi.toml", "hatch.toml", "Pipfile"].map((name) => TomlManifest.open(files, path, name)),
  );
  const pixiHolder = pixi ?? (pyproject?.at("tool", "pixi") ? pyproject : undefined);
  const setupCfg = files.pick(path, "setup.cfg");
  const setupPy = files.pick(path, "setup.py");
  const projects = [
    pyproject && readPyproject(pyproject),
    pixiHolder && (await import("./pixi.js")).readPixi(pixiHolder, ...(pixi ? [] : ["tool", "pixi"])),
    (hatch && readHatch(hatch)) ?? (pyproject && readHatch(pyproject, "tool", "hatch")),
    pipfile && readPipfile(pipfile),
    setupCfg === undefined ? undefined : await (await import("./setup-cfg.js")).readSetupCfg(files, setupCfg),
    setupPy === undefined ? undefined : await (await import("./setup-py.js")).readSetupPy(files, setupPy),
  ].filter((manifest) => manifest !== undefined);
  // In a Nextflow or Snakemake pipeline, an environment file is Python's only if it lies beside a Python manifest.
  const candidates = listsOf(files, path, (file) => {
    const isBesideManifest = projects.length > 0 && file.folder === path;
    return mayBeEnvironmentFile(file) && (isBesideManifest || !isInPipeline(files, file.folder));
  });
  const environments =
    candidates.length > 0 ? await (await import("./conda.js")).pythonEnvironments(files, path, candidates) : [];
  const own = listsOf(files, path, isRequirementsFile);
  const hasLists = own.length > 0 || projects.some(({ lists }) => lists?.length);
  const lists = hasLists ? await (await import("./requirements.js")).readRequirements(files, path, own, projects) : [];
  return {
    files,
    path,
    name: projects.find(({ name }) => name)?.name,
    manifests: [...projects, ...environments, ...lists],
    requirements: lists.filter(({ manager }) => manager === undefined),
    environments,
    pyproject,
    sources: sourcesIn(pyproject?.table, path),
    ...(await findWorkspace(files, path)),
    hasSource: foldersWithSource(files, "").has(path),
  };
}

const foldersWithSource = oncePerScan((files) => foldersHolding([...files.find("*.py"), ...files.find("*.ipynb")]));
