import { append, defined } from "../../../base/collections.js";
import { nameOf } from "../../../base/paths.js";
import type { Commands } from "../../../base/terms.js";
import type { PackageFacts } from "../facts.js";
import { isRunInCi } from "../manager-in-ci.js";
import { hatchInstaller } from "./hatch.js";
import type { Installer } from "./installer.js";
import { type Group, type ManagerName, PROJECT, type Task } from "./manifest.js";
import { pipInstaller } from "./pip.js";
import { pipenvInstaller } from "./pipfile.js";
import { programs } from "./programs.js";
import { pdmInstaller, poetryInstaller, ryeInstaller, uvInstaller } from "./pyproject-installers.js";
import type { PythonFolder } from "./python-folder.js";
import { keyOf } from "./requirement.js";

type ProjectCommands = Pick<PackageFacts, "launcher" | "scripts" | "launcherFor" | "venv" | "defaultCommands">;

/** Each gives undefined where the folder lacks the manifest that its commands need. */
const INSTALLERS: Record<
  ManagerName,
  (folder: PythonFolder) => Installer | undefined | Promise<Installer | undefined>
> = {
  pip: pipInstaller,
  uv: (folder) => (usesUvAsPip(folder) ? pipInstaller(folder, true) : uvInstaller(folder)),
  poetry: poetryInstaller,
  pdm: pdmInstaller,
  rye: ryeInstaller,
  hatch: hatchInstaller,
  pipenv: pipenvInstaller,
  conda: async (folder) => (await import("./conda.js")).condaInstaller(folder),
  pixi: async (folder) => (await import("./pixi.js")).pixiInstaller(folder),
};

/** `uv sync` reads no requirements file, so it would leave out the tools of a project that lists them only there. */
function usesUvAsPip({ files, path, pyproject, requirements, workspace }: PythonFolder): boolean {
  const hasGroups = pyproject?.at("dependency-groups") ?? pyproject?.at("tool", "uv", "dev-dependencies");
  return requirements.length > 0 && !hasGroups && !workspace && !files.pick(path, "uv.lock");
}

/** For a folder that has only a lock file. */
const COMMANDS_WITHOUT_MANIFEST: Partial<Record<ManagerName, Commands>> = {
  uv: { install: "uv sync", add: "uv add" },
  poetry: { install: "poetry install", add: "poetry add" },
  pdm: { install: "pdm install", add: "pdm add" },
  pipenv: { install: "pipenv install --dev", add: "pipenv install" },
  pixi: { install: "pixi install", add: "pixi add" },
  conda: { install: "conda-lock install -p ./.conda", add: "conda install -p ./.conda" },
};

/** Task runners that are ordinary dependencies. */
const RUNNERS: Partial<Record<Task["runner"], string>> = { poe: "poethepoet", task: "taskipy" };

/** Tools that run the project's checks where it has their file. */
const OWN_CONFIGS = { tox: "tox.ini", nox: "noxfile.py", "pre-commit": ".pre-commit-config.yaml" };

/** The name of an extra, group or requirements file that holds what the tests need. */
const FOR_TESTS = /^(?:requirements[-_.])?test(?:s|ing)?(?:[-_.]requirements)?(?:\.txt)?$/i;
const FOR_DEVELOPMENT = /^(?:requirements[-_.])?dev(?:elop|elopment)?(?:[-_.]requirements)?(?:\.txt)?$/i;
const FOR_DOCS = /^(?:requirements[-_.])?doc(?:s|umentation)?(?:[-_.]requirements)?(?:\.txt)?$/i;

/** Docs generators lay out signatures with these. There, they say nothing of how the project's code is formatted. */
const DOCS_FORMATTERS = ["black", "ruff"];

export async function commandsOf(folder: PythonFolder, manager: ManagerName | null): Promise<ProjectCommands> {
  const tasks = folder.manifests.flatMap((manifest) => manifest.tasks ?? []);
  const installer = manager && ((await INSTALLERS[manager](folder)) ?? pipInstaller(folder));
  if (!installer) {
    const alone = manager && folder.manifests.length === 0 ? COMMANDS_WITHOUT_MANIFEST[manager] : undefined;
    return { scripts: tasks, defaultCommands: alone ?? {} };
  }
  const groups = groupsByDependency(folder);
  const groupOf = (dependency: string): Group | undefined =>
    groupWithShortestPrefix(groups.get(dependency) ?? [], installer);
  const launcherFor = (dependency: string): string | undefined => {
    const group = groupOf(dependency);
    return group && installer.prefix(group)?.trim();
  };
  const callOf = ({ runner, words }: Task): string | undefined => {
    if (words === undefined) return undefined;
    const runnerPackage = RUNNERS[runner];
    if (runnerPackage)
      return groupOf(runnerPackage) && `${launcherFor(runnerPackage)} ${words}`.replace(/\/ /, "/").trim();
    // Hatch and pixi make their own environments, whatever the manager is.
    const isUsable = runner === manager || runner === "hatch" || runner === "pixi";
    return isUsable ? `${runner} run ${words}` : undefined;
  };
  const scripts = tasks.map((task) => ({ ...task, call: callOf(task) }));

  const usedRunners = tasks.flatMap(({ runner }) => RUNNERS[runner] ?? []);
  const configured = Object.entries(OWN_CONFIGS).filter(([, name]) => folder.files.pick(folder.path, name));
  const needed = [...usedRunners, ...configured.map(([tool]) => tool), ...packagesOfDefaultCommands(groups)].flatMap(
    (dependency) => groupOf(dependency) ?? [],
  );
  const chosen = [...needed, ...groupsForTests(folder, installer, groups.has("pytest"))];
  const install = installer.install(chosen);
  const build = installer.build && !(await isOnlyDeployed(folder)) ? installer.build : undefined;
  const isInstalled = (group: Group): boolean =>
    group.kind === "project" ||
    chosen.includes(group) ||
    (group.name !== "" && install.includes(` ${nameOf(group.name)}`));
  return {
    launcher: (installer.launcher ?? installer.prefix(PROJECT))?.trim() || undefined,
    launcherFor,
    venv: installer.venv && {
      ...installer.venv,
      installs: (dependency) => groups.get(dependency)?.some(isInstalled) ?? false,
    },
    scripts,
    defaultCommands: defined({ install, add: installer.add, build, test: installer.test }),
  };
}

/** A service has a build backend only to install itself, and nobody makes its wheel. One that is also published does. */
async function isOnlyDeployed({ files, path, pyproject }: PythonFolder): Promise<boolean> {
  if (!files.pick(path, "manage.py", "Procfile", "Dockerfile", "wsgi.py", "application.py")) return false;
  if (pyproject?.at("project", "classifiers") ?? pyproject?.at("tool", "poetry", "classifiers")) return false;
  return !(await isRunInCi(files, path, /^(?:uv|poetry|pdm|hatch|rye) (?:build|publish)\b| -m build\b|\btwine /));
}

/** For each job, the dependency whose program is the default command. `install` must install the groups of these. */
function packagesOfDefaultCommands(groups: Map<string, Group[]>): string[] {
  const byJob = new Map<string, string>();
  for (const { job, command, packages = [] } of programs) {
    const provider = command && packages.find((name) => groups.has(name));
    if (provider && !byJob.has(job)) byJob.set(job, provider);
  }
  return [...byJob.values()];
}

/** The groups that declare each package, and each of its extras: "fastapi[standard]". */
function groupsByDependency({ manifests }: PythonFolder): Map<string, Group[]> {
  const groups = new Map<string, Group[]>();
  for (const declared of manifests.flatMap(({ dependencies }) => dependencies)) {
    const key = keyOf(declared);
    if (DOCS_FORMATTERS.includes(key) && FOR_DOCS.test(nameOf(declared.group.name))) continue;
    for (const name of [key, ...declared.extras.map((extra) => `${key}[${extra}]`)])
      append(groups, name, declared.group);
  }
  return groups;
}

/**
 * Tests often need more than their runner, so the groups named for tests are installed. With no such group and no
 * pytest, the development group is taken instead.
 */
function groupsForTests({ manifests }: PythonFolder, installer: Installer, hasPytest: boolean): Group[] {
  const groups = [...new Set(manifests.flatMap(({ dependencies }) => dependencies.map(({ group }) => group)))];
  const named = (pattern: RegExp): Group[] =>
    groups.filter((group) => pattern.test(nameOf(group.name)) && installer.prefix(group) !== undefined);
  const forTests = named(FOR_TESTS);
  return forTests.length > 0 || hasPytest ? forTests : named(FOR_DEVELOPMENT);
}

/** Of the groups that declare a dependency, the one with the shortest prefix: "uv run" over "uv run --extra test". */
function groupWithShortestPrefix(groups: Group[], installer: Installer): Group | undefined {
  const cost = (group: Group): number => installer.prefix(group)?.length ?? Number.POSITIVE_INFINITY;
  return groups.filter((group) => Number.isFinite(cost(group))).sort((a, b) => cost(a) - cost(b))[0];
}
