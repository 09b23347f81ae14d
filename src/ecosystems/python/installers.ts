// How each manager installs a package's dependencies and runs a program among them.
import { unique } from "../../collections.js";
import { asTexts } from "../../formats/values.js";
import { shellPath, shellWord } from "../../shell.js";
import { join } from "../../tree/paths.js";
import type { PythonFolder } from "./folder.js";
import { hatchPrefix } from "./hatch.js";
import type { Group, ManagerName } from "./manifest.js";
import { environmentsByFeature, pixiPrefix } from "./pixi.js";

export interface Installer {
  /** Installs the project, and the groups that its commands need. */
  install(needed: Group[]): string;
  /** What goes before a program from a group, or undefined if this manager does not install that group. */
  prefix(group: Group): string | undefined;
  add?: string;
  build?: string;
}

/** Each gives undefined where the folder lacks the manifest that its commands need. */
const INSTALLERS: Record<ManagerName, (folder: PythonFolder) => Installer | undefined> = {
  pip,
  uv,
  poetry,
  pdm,
  hatch,
  pipenv,
  conda,
  pixi,
};

export function installerFor(folder: PythonFolder, manager: ManagerName): Installer | undefined {
  return INSTALLERS[manager](folder) ?? pip(folder);
}

function pip({ files, path, manifests, requirements }: PythonFolder): Installer | undefined {
  const isInstallable = manifests.some((manifest) => manifest.isInstallable);
  const [main] = requirements;
  if (!main && !isInstallable) return undefined;
  const hasOwnList = manifests.some(({ dependencies }) => dependencies.some(({ group }) => group.kind === "project"));
  return {
    add: "pip install",
    prefix: ({ kind }) =>
      ["requirements", "group", ...(isInstallable ? ["project", "extra"] : [])].includes(kind) ? "" : undefined,
    install(needed) {
      const lists = unique([...(main ? [main.file] : []), ...namesOf(needed, "requirements")]);
      const extras = namesOf(needed, "extra");
      // Code under src/ cannot be imported until the project is installed.
      const needsProject = !main || hasOwnList || extras.length > 0 || files.folders.has(join(path, "src"));
      const project = shellWord(extras.length > 0 ? `.[${extras.join(",")}]` : ".");
      // Apart, because pip refuses an editable project beside requirements that carry hashes.
      const steps = [
        lists.map((file) => ` -r ${shellPath(files.relative(path, file))}`).join(""),
        (isInstallable && needsProject ? ` -e ${project}` : "") + flags("--group", namesOf(needed, "group")),
      ];
      return steps.flatMap((step) => (step === "" ? [] : `pip install${step}`)).join(" && ");
    },
  };
}

function uv({ pyproject, path, workspace }: PythonFolder): Installer | undefined {
  const isRoot = workspace?.root === path;
  if (!pyproject?.at("project") && !isRoot) return undefined;
  const defaults = asTexts(pyproject?.at("tool", "uv", "default-groups") ?? "dev");
  return {
    add: "uv add",
    build: pyproject?.at("build-system") && pyproject.at("tool", "uv", "package") !== false ? "uv build" : undefined,
    install: () => (isRoot ? "uv sync --all-packages" : "uv sync"),
    prefix({ kind, name }) {
      if (kind === "project" || (kind === "group" && (defaults.includes(name) || defaults[0] === "all")))
        return "uv run ";
      return kind === "group" || kind === "extra" ? `uv run --${kind} ${shellWord(name)} ` : undefined;
    },
  };
}

function poetry(folder: PythonFolder): Installer | undefined {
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

function pdm({ pyproject }: PythonFolder): Installer | undefined {
  if (!pyproject) return undefined;
  return {
    add: "pdm add",
    build:
      pyproject.at("build-system") && pyproject.at("tool", "pdm", "distribution") !== false ? "pdm build" : undefined,
    install: (needed) => `pdm install${flags("-G", namesOf(needed, "extra"))}`,
    prefix: (group) => (isInPyproject(group) ? "pdm run " : undefined),
  };
}

function hatch({ pyproject }: PythonFolder): Installer | undefined {
  if (!pyproject?.at("project")) return undefined;
  const listed = (key: string): string[] => asTexts(pyproject.at("tool", "hatch", "envs", "default", key));
  return {
    build: "hatch build",
    install: () => "hatch env create",
    prefix({ kind, name }) {
      if (kind === "hatch") return `hatch run ${hatchPrefix(name)}`;
      const isInDefault = listed(kind === "extra" ? "features" : "dependency-groups").includes(name);
      return kind === "project" || isInDefault ? "hatch run " : undefined;
    },
  };
}

function pipenv({ manifests }: PythonFolder): Installer | undefined {
  if (!manifests.some(({ manager }) => manager === "pipenv")) return undefined;
  return {
    add: "pipenv install",
    install: () => "pipenv install --dev",
    prefix: ({ kind, name }) => (kind === "pipfile" && /^(?:dev-)?packages$/.test(name) ? "pipenv run " : undefined),
  };
}

function conda({ files, path, environments: [main] }: PythonFolder): Installer | undefined {
  if (!main) return undefined;
  // An export of the base environment cannot be created under its own name.
  const name = /^(?:base|root|null|)$|^-|[/\\]/.test(main.environmentName ?? "") ? undefined : main.environmentName;
  const where = name === undefined ? "-p ./.conda" : `-n ${shellWord(name)}`;
  return {
    add: `conda install ${where}`,
    install: () => `conda env create -f ${shellPath(files.relative(path, main.file))}${name ? "" : ` ${where}`}`,
    prefix: (group) => (group.name === main.file ? `conda run --no-capture-output ${where} ` : undefined),
  };
}

function pixi({ manifests, pyproject }: PythonFolder): Installer | undefined {
  if (!manifests.some(({ manager }) => manager === "pixi")) return undefined;
  // In pyproject.toml, each extra and dependency group is a feature.
  const environments = environmentsByFeature(pyproject?.at("tool", "pixi", "environments"));
  if (pyproject?.at("tool", "pixi")) environments.set("", "default");
  return {
    add: "pixi add",
    install: () => "pixi install",
    prefix(group) {
      const environment = group.kind === "pixi" ? group.name : isInPyproject(group) && environments.get(group.name);
      return environment ? `pixi run ${pixiPrefix(environment)}` : undefined;
    },
  };
}

function isInPyproject({ kind }: Group): boolean {
  return kind === "project" || kind === "extra" || kind === "group";
}

function namesOf(groups: Group[], kind: Group["kind"]): string[] {
  return unique(groups.filter((group) => group.kind === kind).map(({ name }) => name));
}

function flags(flag: string, names: string[]): string {
  return names.map((name) => ` ${flag} ${shellWord(name)}`).join("");
}
