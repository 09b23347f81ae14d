// A folder may have a dozen manifests, and its lock file is made from one. This tells which versions it must keep to.
import { folderOf, nameOf } from "../../../base/paths.js";
import { asTexts, at, entriesOf } from "../../../formats/values.js";
import type { Dependency, LockExcuse } from "../facts.js";
import type { Declared } from "./manifest.js";
import { installedFrom } from "./names.js";
import type { PythonFolder } from "./python-folder.js";
import { keyOf, parseRequirement, pypiName } from "./requirement.js";

export async function whyLockDiffers(
  folder: PythonFolder,
  lockFile: string | undefined,
  dependency: Dependency,
): Promise<LockExcuse | undefined> {
  const key = keyOf(dependency);
  if (await isOverridden(folder, lockFile, key)) return "overridden";
  const places = folder.manifests
    .flatMap(({ dependencies }) => dependencies)
    .filter((one) => keyOf(one) === key && one.declared === dependency.declared);
  const sources = places.filter((place) => (lockFile ? isSourceOf(lockFile, place) : isCompiled(folder, place)));
  // A declaration with a marker may be for another platform or Python than the one that was looked up.
  if (places.length > 0 && places.every(({ marker }) => marker)) return "unrelated";
  if (sources.length > 0) return undefined;
  // With no lock file, the version is a pin in another list, which says more than a range does.
  return lockFile === undefined && dependency.versionKind !== "pinned" ? "overridden" : "unrelated";
}

function isSourceOf(lockFile: string, { file, group, scope }: Declared): boolean {
  const lock = nameOf(lockFile).toLowerCase();
  if (lock === "pipfile.lock") return group.kind === "pipfile";
  if (lock.startsWith("conda")) return group.kind === "conda" && scope === "runtime";
  // pixi solves each environment apart, and the default one's versions are those that are looked up.
  if (lock === "pixi.lock") return group.kind === "project" || (group.kind === "pixi" && group.name === "default");
  return nameOf(file) === "pyproject.toml" && ["project", "extra", "group", "rye"].includes(group.kind);
}

/** Whether a list was compiled from it: requirements.txt from requirements.in, or from the project's own dependencies. */
function isCompiled({ files, manifests }: PythonFolder, place: Declared): boolean {
  const isOutput = (file: string): boolean =>
    place.group.kind === "project"
      ? nameOf(file) === "requirements.txt"
      : file !== place.file && file === installedFrom(files, place.file);
  return manifests.some(({ resolved = [] }) =>
    resolved.some((entry) => keyOf(entry) === keyOf(place) && isOutput(entry.file)),
  );
}

async function isOverridden(
  { files, path }: PythonFolder,
  lockFile: string | undefined,
  key: string,
): Promise<boolean> {
  const [pyproject, uv, pixi] = await Promise.all(
    ["pyproject.toml", "uv.toml", "pixi.toml"].map((name) => {
      const file = files.pick(lockFile ? folderOf(lockFile) : path, name);
      return file && files.toml(file);
    }),
  );
  const lists = [at(pyproject, "tool", "uv"), uv].flatMap((settings) => asTexts(at(settings, "override-dependencies")));
  const tables = [
    at(pyproject, "tool", "pdm", "resolution", "overrides"),
    ...[at(pyproject, "tool", "pixi"), pixi].map((settings) => at(settings, "pypi-options", "dependency-overrides")),
  ];
  return (
    lists.some((written) => parseRequirement(written)?.name === key) ||
    tables.flatMap(entriesOf).some(([name]) => pypiName(name) === key)
  );
}
