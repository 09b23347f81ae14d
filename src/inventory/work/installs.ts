// The installs that the tests need: of every ecosystem at the top, and of whatever else CI installs before them.

import { defined, unique } from "../../base/collections.js";
import { depthOf } from "../../base/paths.js";
import type { SetupStep } from "../../base/terms.js";
import type { Inventory } from "../inventory.js";
import { unsupportedLanguage } from "../packages/lead.js";
import type { AnalysedPackage } from "../packages/package.js";
import { isFlag } from "./calls.js";
import { commandFrom, packageChoices } from "./choose.js";
import type { CiCall } from "./ci-calls.js";
import type { Run } from "./effects.js";
import { providerOf } from "./providers.js";
import { MOST_SIDE_BY_SIDE, repositoryChoices, workspaceRootOf } from "./repository.js";
import { runsFor } from "./score.js";
import { packagesIn } from "./scripts.js";

/** CI often upgrades these first, which the tests do not need. */
const INSTALLERS_OWN = ["pip", "setuptools", "wheel"];

export async function installSteps(inventory: Inventory, before: readonly CiCall[]): Promise<SetupStep[]> {
  const choices = await repositoryChoices(inventory);
  const ciInstalls = before.filter((call) => runsFor(call, "install").length > 0);
  const installedInCi = ciInstalls.flatMap((call) =>
    runsFor(call, "install").flatMap(({ folder, ecosystem }) =>
      packagesIn(inventory, folder).filter((pkg) => pkg.ecosystem === ecosystem),
    ),
  );
  const test = choices.get("test");
  const besideTests = test
    ? runsFor(test, "test").flatMap(({ folder, ecosystem }) =>
        packagesIn(inventory, folder).filter((pkg) => pkg.ecosystem === ecosystem || servesTests(inventory, pkg)),
      )
    : [];
  // A stray lock file has nothing to install.
  const tested = [test?.pkg ?? [], besideTests.filter(({ facts }) => facts.manifests.length > 0)].flat();
  const wanted = [
    choices.get("install")?.pkg ?? [],
    unsupportedLanguage(inventory) ? [] : topPackages(inventory),
    tested,
    installedInCi,
    // CI may install through an action, which shows no command. A script that it then runs needs its package.
    before.flatMap(({ effects }) => [...effects.scripts].flatMap(({ pkg }) => pkg ?? [])),
  ].flat();

  const steps: SetupStep[] = [];
  for (const pkg of unique(wanted.map((one) => workspaceRootOf(inventory, one)))) {
    const install = (await packageChoices(inventory, pkg)).get("install");
    // Without a lock file, CI names what else the tests need: `pip install tox`, `pip install -e .[test]`.
    const installed = [...INSTALLERS_OWN, ...(install?.command.replaceAll("'", "").split(" ") ?? [])];
    const isAdding = (call: CiCall): boolean => runsFor(call, "install").some((run) => addsTo(installed, run));
    const adding = pkg.facts.lockFile === undefined ? ciInstalls.filter(isAdding) : [];
    steps.push(...adding.filter(picksInstaller).flatMap((call) => addingStep(call, pkg)));
    if (install) steps.push({ kind: "install", command: commandFrom(".", install), file: install.file });
    steps.push(...adding.filter((call) => !picksInstaller(call)).flatMap((call) => addingStep(call, pkg)));
  }
  return steps;
}

/** The packages of the top folder that have something to install, or else the few main packages nearest to it. */
function topPackages(inventory: Inventory): AnalysedPackage[] {
  const atTop = packagesIn(inventory, ".").filter(({ facts }) => facts.manifests.length > 0);
  if (atTop.length > 0) return atTop.filter((pkg) => servesTests(inventory, pkg));
  const main = inventory.analysed.filter(({ kind }) => kind === "main");
  const least = main.reduce((depth, { path }) => Math.min(depth, depthOf(path)), Number.POSITIVE_INFINITY);
  const nearest = main.filter(({ path }) => depthOf(path) === least);
  return nearest.length <= MOST_SIDE_BY_SIDE ? nearest : [];
}

/** Tests may need the built assets or a runner in another language, but not what makes the docs or a release. */
function servesTests(inventory: Inventory, pkg: AnalysedPackage): boolean {
  const runners = (pkg.reader.programs ?? []).flatMap(({ job, packages = [] }) => (job === "test" ? packages : []));
  return (
    pkg.kind === "main" || pkg.ecosystem.registry.isForBrowsers || providerOf(inventory, pkg, runners) !== undefined
  );
}

function addsTo(installed: readonly string[], { words }: Run): boolean {
  return words.slice(1).some((word) => !isFlag(word) && !installed.includes(word));
}

/** `pip install "pip>=25.1"` is there for the sake of the other installs. */
function picksInstaller({ command }: CiCall): boolean {
  return command?.words.some((word) => /^pip[<>=~]/.test(word)) ?? false;
}

function addingStep({ text, folder, effects, step, line }: CiCall, pkg: AnalysedPackage): SetupStep[] {
  const adds = [...effects.runs].every(
    ({ ecosystem, program }) => ecosystem === pkg.ecosystem && program?.addsPackages,
  );
  if (text === undefined || !adds || folder !== pkg.path || step.isConditional) return [];
  return [defined({ kind: "install", command: commandFrom(".", { command: text, folder }), file: step.file, line })];
}
