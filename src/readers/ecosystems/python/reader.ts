// Python: pip, Pipenv, Poetry, uv, PDM, Rye, Hatch, conda and pixi. docs/ecosystems/python.md has the rules.

import { unique } from "../../../base/collections.js";
import { isWithin } from "../../../base/paths.js";
import type { PackageKind } from "../../../base/terms.js";
import { asText } from "../../../formats/values.js";
import { type Files, oncePerScan } from "../../../tree/files.js";
import type { File } from "../../../tree/listing.js";
import type { PackageFacts } from "../facts.js";
import { enclosingFolders, nearestFile } from "../folders.js";
import { commandsOf } from "./commands.js";
import { dependenciesOf, lockedFacts } from "./dependencies.js";
import { readFolder } from "./folder.js";
import { readInlineScripts } from "./inline-scripts.js";
import { managerOf } from "./manager.js";
import type { ManagerName } from "./manifest.js";
import { packageFolderOf } from "./names.js";
import type { PythonFolder } from "./python-folder.js";

export function locate(files: Files, manifest: File): string | undefined {
  // Any Python file may be a script with a manifest inside it.
  return manifest.extension === "py" && manifest.name !== "setup.py" ? "." : packageFolderOf(files, manifest);
}

export async function read(files: Files, path: string): Promise<PackageFacts | undefined> {
  const folder = await readFolder(files, path);
  const { manifests } = folder;
  const choice = await managerOf(folder);
  if (manifests.length === 0 && choice.lockFile === undefined) {
    return path === "." ? readInlineScripts(files) : undefined;
  }
  // The project has moved into a folder, and left its lock file behind.
  const hasMoved = path === "." && !folder.pyproject && files.find("pyproject.toml").length > 0;
  if (manifests.length === 0 && hasMoved) return undefined;
  const toolchains = manifests.flatMap((manifest) => manifest.toolchains ?? []);
  return {
    ...choice,
    name: folder.name,
    version: asText(folder.pyproject?.at("project", "version") ?? folder.pyproject?.at("tool", "poetry", "version")),
    manifests: manifests.length > 0 ? unique(manifests.map(({ file }) => file)) : [choice.lockFile ?? ""],
    toolchains: toolchains.sort((a, b) => Number(b.id === "python") - Number(a.id === "python")),
    workspace: folder.workspace?.root,
    kind: kindOf(folder),
    ...(await dependenciesOf(folder, choice.lockFile)),
    ...lockedFacts(folder, choice.lockFile),
    ...(await commandsOf(folder, choice.manager as ManagerName | null)),
  };
}

const initFiles = oncePerScan((files) => files.find("__init__.py"));

/** Inside a Python project, a folder with requirements of its own holds helper scripts, unless it has a Dockerfile. */
export function kindBySurroundings(files: Files, folder: string, { name }: PackageFacts): PackageKind | undefined {
  if (name !== undefined || files.pick(folder, "Dockerfile") || !files.pick(".", "setup.py", "pyproject.toml"))
    return undefined;
  return initFiles(files, "").some((file) => !isWithin(folder, file.folder)) ? "support" : undefined;
}

/** A list with no code of its own, such as docker/requirements.txt, serves the package above it. */
function kindOf({ files, path, manifests, isExcluded, hasSource }: PythonFolder): PackageFacts["kind"] {
  if (isExcluded) return "fixture";
  // A pyproject.toml among the lists only serves the tool that compiles them.
  if (path === "requirements" && files.pick(".", "pyproject.toml", "setup.py")) return "support";
  if (hasSource || manifests.some(({ name }) => name)) return undefined;
  const usual = ["pyproject.toml", "setup.py", "requirements.txt", "Pipfile", "environment.yml"];
  return nearestFile(files, enclosingFolders(files, path).slice(1), ...usual) ? "support" : undefined;
}

export * from "./install.js";
export { prerequisites } from "./prerequisites.js";
export * from "./programs.js";
