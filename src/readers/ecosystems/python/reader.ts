// Python: pip, Pipenv, Poetry, uv, PDM, Hatch, conda and pixi. docs/ecosystems/python.md has the rules.

import { unique } from "../../../base/collections.js";
import { isWithin } from "../../../base/paths.js";
import type { PackageKind } from "../../../base/terms.js";
import { asList, entriesOf } from "../../../formats/values.js";
import type { Files } from "../../../tree/files.js";
import type { File } from "../../../tree/listing.js";
import type { Dependency, PackageFacts } from "../facts.js";
import { enclosingFolders, nearestFile } from "../folders.js";
import { closestVersion } from "../locks.js";
import { pinnedRuntime } from "../runtime.js";
import { commandsOf } from "./commands.js";
import { type PythonFolder, readFolder } from "./folder.js";
import { lockedVersions, lockKey } from "./locks.js";
import { managerOf } from "./manager.js";
import type { ManagerName } from "./manifest.js";
import { packageFolderOf } from "./names.js";
import { isLocalSource, pypiName } from "./requirement.js";

const PINS = { files: [".python-version", "runtime.txt"], tools: ["python"] };

/** Where a name is declared more than once, the earliest of these scopes holds. */
const SCOPES: Dependency["scope"][] = ["local", "runtime", "development", "frozen"];

export function locate(_files: Files, manifest: File): string | undefined {
  return packageFolderOf(manifest);
}

export async function read(files: Files, path: string): Promise<PackageFacts | undefined> {
  const folder = await readFolder(files, path);
  const { manifests, workspace } = folder;
  const root = workspace?.isExcluded ? undefined : workspace?.root;
  const choice = managerOf(folder, root);
  if (manifests.length === 0 && choice.lockFile === undefined) return undefined;
  const pinned = await pinnedRuntime(files, path, root, PINS);
  return {
    ...choice,
    name: folder.name,
    manifests: manifests.length > 0 ? unique(manifests.map(({ file }) => file)) : [choice.lockFile ?? ""],
    runtimeVersion: pinned ?? manifests.find(({ python }) => python)?.python,
    workspace: root,
    kind: kindOf(folder),
    dependencies: dependenciesOf(folder),
    lockedVersion: (dependency) => lockedVersion(folder, choice.lockFile, dependency),
    scripts: manifests.flatMap(({ tasks }) => tasks ?? []),
    ...(await commandsOf(folder, choice.manager as ManagerName | null)),
  };
}

/** A folder of scripts with requirements of its own, inside a Python package that it neither is nor is deployed beside. */
export function kindBySurroundings(files: Files, folder: string, { name }: PackageFacts): PackageKind | undefined {
  if (name !== undefined || files.pick(folder, "Dockerfile") || !files.pick(".", "setup.py", "pyproject.toml"))
    return undefined;
  return files.find("__init__.py").some((file) => !isWithin(folder, file.folder)) ? "support" : undefined;
}

/** A list with no code of its own, such as docker/requirements.txt, serves the package above it. */
function kindOf({ files, path, manifests, workspace, hasSource }: PythonFolder): PackageFacts["kind"] {
  if (workspace?.isExcluded) return "fixture";
  if (hasSource || manifests.some(({ name }) => name)) return undefined;
  const usual = ["pyproject.toml", "setup.py", "requirements.txt", "Pipfile", "environment.yml"];
  return nearestFile(files, enclosingFolders(files, path).slice(1), ...usual) ? "support" : undefined;
}

function dependenciesOf({ manifests, name, pyproject, workspace }: PythonFolder): Dependency[] {
  const sources = new Map([workspace?.sources, pyproject?.at("tool", "uv", "sources")].flatMap(entriesOf));
  const fromHere = [...sources].filter(([, source]) => asList(source).some(isLocalSource)).map(([key]) => key);
  const local = new Set([name ?? "", ...fromHere].map(pypiName));
  const chosen = new Map<string, Dependency>();
  for (const declared of manifests.flatMap(({ dependencies }) => dependencies)) {
    const scope = local.has(declared.name.split("[", 1)[0] ?? "") ? "local" : declared.scope;
    const key = lockKey(declared);
    const known = chosen.get(key);
    if (known && SCOPES.indexOf(known.scope) <= SCOPES.indexOf(scope)) known.version ??= declared.version;
    else chosen.set(key, { ...declared, scope, version: declared.version ?? known?.version });
  }
  chosen.delete("python");
  return [...chosen.values()];
}

/** The lock file's version, else the one that a requirements file, a constraint or an override pins. */
async function lockedVersion(
  { files, manifests }: PythonFolder,
  lockFile: string | undefined,
  dependency: Dependency,
): Promise<string | undefined> {
  const key = lockKey(dependency);
  const locked = lockFile === undefined ? undefined : (await lockedVersions(files, lockFile)).get(key);
  if (locked) return closestVersion(locked, dependency.version);
  return manifests.flatMap(({ pins }) => pins ?? []).find((pin) => lockKey(pin) === key)?.version;
}
