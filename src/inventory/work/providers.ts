// Which dependency brings a program, and so what must stand before that program's name.
import { memoize } from "../../base/collections.js";
import type { PackageFacts } from "../../readers/ecosystems/facts.js";
import { canonicalName } from "../../readers/ecosystems/registry.js";
import { type Inventory, onDemand } from "../inventory.js";
import { type AnalysedPackage, declarationsOf } from "../packages/package.js";
import type { Candidate } from "./candidate.js";
import type { Effects, Run } from "./effects.js";
import { membersOf, packagesIn } from "./scripts.js";
import type { Toolbox } from "./toolbox.js";

const VENV_PROGRAM = /(?:^|\/)(\.?venv)\/bin\//;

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

export function withLauncher({ launcher, launcherFor }: PackageFacts, command: string, provider?: string): string {
  const before = (provider && launcherFor?.(provider)) ?? launcher ?? "";
  return before === "" || before.endsWith("/") ? before + command : `${before} ${command}`;
}

/** CI may have put a package's programs on PATH. Elsewhere they need its launcher: `pytest` is `uv run pytest`. */
export function launched(inventory: Inventory, toolbox: Toolbox, folder: string, command: string): string {
  const words = command.replace(/^python3? -m /, "").split(" ");
  const [name = ""] = words;
  const program = toolbox.program(words)?.program;
  if (name.includes("/") || program?.isStandalone) return command;
  const names = (program ?? toolbox.launcher(words)?.launcher)?.packages;
  for (const pkg of packagesIn(inventory, folder)) {
    const provider = names
      ? providerOf(inventory, pkg, names)
      : pkg.facts.dependencies.find((one) => one.name === name)?.name;
    if (provider && pkg.facts.launcher?.split(" ", 1)[0] !== name) return withLauncher(pkg.facts, command, provider);
  }
  return command;
}

/** A task that calls a bare `pytest` expects an active environment: `make test` is `poetry run make test`. */
export function withEnvironment(inventory: Inventory, folder: string, command: string, effects: Effects): string {
  const pkg = packagesIn(inventory, folder).find(({ reader }) => reader.launcherSetsPath);
  if (!pkg || !/^(?:make|just|task)\b/.test(command)) return command;
  for (const { program, words, command: written, folder: at } of effects.runs) {
    const [first] = written?.words ?? [];
    const isBare = first !== undefined && !first.includes("/") && (first === words[0] || /^python3?$/.test(first));
    const provider = isBare && at === folder && providerOf(inventory, pkg, program?.packages ?? []);
    if (provider) return withLauncher(pkg.facts, command, provider);
  }
  return command;
}

/** It calls venv/bin/pytest, but does not make that environment. A .venv is fine where a manager such as uv makes it. */
export function lacksEnvironment(inventory: Inventory, { effects, folder }: Candidate): boolean {
  const runs = [...effects.runs];
  const [, name] =
    runs.map(({ words, command }) => VENV_PROGRAM.exec((command?.words ?? words)[0] ?? "")).find(Boolean) ?? [];
  if (name === undefined || runs.some(({ words }) => words.includes("venv") || words.includes("virtualenv")))
    return false;
  return name === "venv" || packagesIn(inventory, folder).some(({ facts }) => facts.manager === "pip");
}

/** Whether a command starts a task runner such as tox, which no package of its folder brings. */
export function lacksRunner(inventory: Inventory, toolbox: Toolbox, folder: string, command: string): boolean {
  const words = command.split(" ");
  const isBrought = packagesIn(inventory, folder).some((pkg) => providerOf(inventory, pkg, words.slice(0, 1)));
  const { isExtra, scripts } = toolbox.launcher(words)?.launcher ?? {};
  return Boolean(isExtra && scripts) && !isBrought;
}

/** tox and nox install the programs of a task into an environment of their own, and nowhere else. */
export function runsInOwnEnvironment({ script, effects }: Candidate): boolean {
  return [script, ...effects.scripts].some(
    (one) => one && !one.pkg && /(?:tox\.\w+|noxfile\.py|setup\.cfg|pyproject\.toml)$/.test(one.file),
  );
}

/** Whether a package of the run's folder depends on its program. */
export function isDeclared(inventory: Inventory, { program, words, folder }: Run): boolean {
  return packagesIn(inventory, folder).some((pkg) =>
    providerOf(inventory, pkg, program?.packages ?? words.slice(0, 1)),
  );
}
