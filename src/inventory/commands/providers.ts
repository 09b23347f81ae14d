// Which dependency brings a program, and so what must stand before a command for a new shell to find its programs.
import { memoize } from "../../base/collections.js";
import { isWithin } from "../../base/paths.js";
import { programName } from "../../readers/commands/calls.js";
import type { PackageFacts } from "../../readers/ecosystems/facts.js";
import { canonicalName } from "../../readers/ecosystems/registry.js";
import { type Inventory, onDemand } from "../inventory.js";
import { type AnalysedPackage, declarationsOf } from "../packages/package.js";
import type { Effects, Run } from "./effects.js";
import { membersOf, packagesIn } from "./scripts.js";
import type { Toolbox } from "./toolbox.js";

const declaredNames = onDemand((inventory) =>
  memoize((pkg: AnalysedPackage): Set<string> => {
    const members = pkg.reader.runsInRoot ? membersOf(inventory, pkg.path) : [];
    const declared = [pkg, ...members].flatMap(({ facts }) => declarationsOf(facts));
    return new Set(declared.map(({ name }) => canonicalName(pkg.ecosystem.registry, name)));
  }),
);

/** The first of these dependencies that a package has. */
export function providerOf(inventory: Inventory, pkg: AnalysedPackage, names: readonly string[]): string | undefined {
  const declared = declaredNames(inventory)(pkg);
  return names.find((name) => declared.has(name));
}

/** The dependencies that would bring a run's program. */
export function providersOf(toolbox: Toolbox, { program, words }: Pick<Run, "program" | "words">): readonly string[] {
  return (program ?? toolbox.launcher(words)?.launcher)?.packages ?? [programName(words[0] ?? "")];
}

/** Whether a package in one of the folders depends on a run's program. By default, in its own or one above it. */
export function isDeclared(
  inventory: Inventory,
  toolbox: Toolbox,
  run: Run,
  folders = inventory.files.ancestors(run.folder),
): boolean {
  const packages = folders.flatMap((folder) => packagesIn(inventory, folder));
  return packages.some((pkg) => providerOf(inventory, pkg, providersOf(toolbox, run)));
}

/** Whether a run's program is one that the package's virtual environment has, or can be given. */
export function belongsInVenv(toolbox: Toolbox, pkg: AnalysedPackage, { ecosystem, program, words }: Run): boolean {
  if (!pkg.facts.venv || program?.isStandalone) return false;
  const registry = ecosystem?.registry.id ?? (program ?? toolbox.launcher(words)?.launcher)?.registry;
  return registry === pkg.ecosystem.registry.id;
}

export function withLauncher({ launcher, launcherFor }: PackageFacts, command: string, provider?: string): string {
  const before = (provider && launcherFor?.(provider)) ?? launcher ?? "";
  return before === "" || before.endsWith("/") ? before + command : `${before} ${command}`;
}

/**
 * CI and a maintainer's shell have a package's programs on PATH. A new shell has not, so `pytest` becomes
 * `uv run pytest`, and a `make test` that calls it `uv run make test`. `variables` are assignments to put before it.
 */
export function forNewShell(
  inventory: Inventory,
  toolbox: Toolbox,
  {
    command,
    folder,
    effects,
    variables = "",
  }: { command: string; folder: string; effects: Effects; variables?: string },
): string {
  const [name = ""] = command.split(" ", 1);
  const bare = effects.starts.filter((run) => isBare(run) && run.folder === folder && !run.program?.isStandalone);
  for (const pkg of packagesIn(inventory, folder)) {
    const { venv, launcher = "" } = pkg.facts;
    const providerFor = (run: Run): string | undefined => providerOf(inventory, pkg, providersOf(toolbox, run));
    // A server loads the package's code as the interpreter does, so one from outside its environment cannot run it.
    const isRuntime = ({ words, program, ecosystem }: Run): boolean =>
      words[0]?.replace(/\d$/, "") === pkg.ecosystem.toolchains[0]?.id ||
      (program?.job === "start" && ecosystem === pkg.ecosystem);
    const isFromPackage = (run: Run): boolean =>
      run.words[0] !== launcher.split(" ", 1)[0] &&
      (providerFor(run) !== undefined ||
        belongsInVenv(toolbox, pkg, run) ||
        (!!pkg.reader.launcherSetsPath && isRuntime(run)));
    const needy = bare.filter(isFromPackage);
    const isFirst = needy.some(({ words }) => words[0] === name && !name.includes("/"));
    if (!isFirst && (needy.length === 0 || !pkg.reader.launcherSetsPath || makesVenv(effects))) continue;
    if (venv && !(isFirst && effects.scripts.length === 0))
      return `${venv.activateFrom(".")} && ${variables}${command}`;
    if (venv && isFirst) return variables + launcher + command;
    return variables + withLauncher(pkg.facts, command, [...effects.runs, ...needy].map(providerFor).find(Boolean));
  }
  return activationBelow(inventory, toolbox, folder, effects) + variables + command;
}

/** A task may enter another package and expect its environment to be active: `cd api && pytest`. */
function activationBelow(inventory: Inventory, toolbox: Toolbox, folder: string, effects: Effects): string {
  for (const run of makesVenv(effects) ? [] : effects.starts.filter(isBare)) {
    const pkg = packagesIn(inventory, run.folder).find((one) => belongsInVenv(toolbox, one, run));
    if (!pkg?.facts.venv || pkg.path === folder || !isWithin(folder, pkg.path)) continue;
    return `${pkg.facts.venv.activateFrom(inventory.files.relative(folder, pkg.path))} && `;
  }
  return "";
}

/** The shell looks for it on its own PATH. A script such as ./manage.py has its interpreter looked for there. */
function isBare({ words: [name = ""], isOnPath, isElsewhere, isInOwnEnvironment }: Run): boolean {
  return !isOnPath && !isElsewhere && !isInOwnEnvironment && (!name.includes("/") || /\.\w+$/.test(name));
}

function makesVenv({ runs }: Effects): boolean {
  return runs.some(({ words }) => words.includes("venv") || words.includes("virtualenv"));
}

/** The run that calls venv/bin/pytest or the like, where nothing makes that environment. The setup makes a .venv. */
export function runWithoutVenv(effects: Effects): Run | undefined {
  const run = effects.starts.find(({ words }) => /(?:^|\/)(?:v?env|\.env)\/bin\//.test(words[0] ?? ""));
  return run && !makesVenv(effects) ? run : undefined;
}
