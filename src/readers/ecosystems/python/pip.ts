import { groupBy, unique } from "../../../base/collections.js";
import { join } from "../../../base/paths.js";
import { shellPath, shellWord } from "../../../base/quoting.js";
import { type Installer, namesOf, repeatedFlag } from "./installer.js";
import { installedFrom } from "./names.js";
import type { PythonFolder } from "./python-folder.js";

const BIN = ".venv/bin/";
const IN_NEW_VENV = ["python", "python3", "pip", "pip3", "setuptools", "wheel", "unittest"];

/** With `isThroughUv`, uv does the same work in its own words: `uv venv`, `uv pip install`. */
export function pipInstaller(folder: PythonFolder, isThroughUv = false): Installer | undefined {
  const { files, path, manifests, requirements } = folder;
  const isInstallable = manifests.some((manifest) => manifest.isInstallable);
  const [main] = requirements;
  const groups = manifests.flatMap(({ dependencies }) => dependencies.map(({ group }) => group));
  const hasOnlyGroups = !main && !isInstallable;
  if (hasOnlyGroups && namesOf(groups, "group").length === 0) return undefined;
  const hasOwnList = manifests.some(({ dependencies }) => dependencies.some(({ group }) => group.kind === "project"));
  // pip knows `--group` from version 25.1 on, and a new environment has the pip that came with its Python.
  const upgrade = namesOf(groups, "group").length > 0 ? " --upgrade-deps" : "";
  const create = isThroughUv ? "uv venv --seed --allow-existing" : `python3 -m venv${upgrade} .venv`;
  const add = isThroughUv ? "uv pip install" : `${BIN}pip install`;
  return {
    venv: { create, activateFrom: (way) => `. ${shellPath(join(way, `${BIN}activate`))}`, has: IN_NEW_VENV },
    launcher: BIN,
    add,
    prefix: ({ kind }) =>
      ["requirements", "group", ...(isInstallable ? ["project", "extra"] : [])].includes(kind) ? BIN : undefined,
    install(needed) {
      const lists = unique([...(main ? [installedFrom(files, main.file)] : []), ...namesOf(needed, "requirements")]);
      const extras = namesOf(needed, "extra");
      // Code under src/ cannot be imported until the project is installed.
      const needsProject = !main || hasOwnList || extras.length > 0 || files.folders.has(join(path, "src"));
      const project = shellWord(extras.length > 0 ? `.[${extras.join(",")}]` : ".");
      // With nothing else to install, what the code imports must be in a group too.
      const wanted = namesOf(hasOnlyGroups ? groups : needed, "group");
      const hasHashes = (list: string): boolean => requirements.some((one) => one.file === list && !!one.hasHashes);
      // These are apart, because pip refuses requirements with hashes beside any without, or beside an editable project.
      const steps = [
        ...[...groupBy(lists, hasHashes).values()].map((same) =>
          same.map((file) => ` -r ${shellPath(files.relative(path, file))}`).join(""),
        ),
        (isInstallable && needsProject ? ` -e ${project}` : "") + repeatedFlag("--group", wanted),
      ];
      return [create, ...steps.flatMap((step) => (step === "" ? [] : add + step))].join(" && ");
    },
  };
}
