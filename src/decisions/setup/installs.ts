// The installs that the printed commands need: of every ecosystem at the top, and of what CI installs before its tests.

import { unique } from "../../base/collections.js";
import { depthOf } from "../../base/paths.js";
import { shellWord } from "../../base/quoting.js";
import { COMMAND_JOBS, type SetupStep } from "../../base/terms.js";
import { isAside } from "../../inventory/code/zones.js";
import type { CiCall } from "../../inventory/commands/ci-calls.js";
import { type Run, runsFor } from "../../inventory/commands/effects.js";
import { belongsInVenv, isDeclared, providerOf, providersOf } from "../../inventory/commands/providers.js";
import { packagesIn, workplaceOf, workspaceRootOf } from "../../inventory/commands/scripts.js";
import { missingFile } from "../../inventory/commands/tree-checks.js";
import type { Inventory } from "../../inventory/inventory.js";
import { unsupportedLanguage } from "../../inventory/packages/lead.js";
import type { AnalysedPackage } from "../../inventory/packages/package.js";
import { isFlag, keptFlags, programName } from "../../readers/commands/calls.js";
import { packageChoices } from "../commands/index.js";
import { MOST_SIDE_BY_SIDE } from "../commands/members.js";
import { otherChecks } from "../commands/tasks.js";
import { type Plan, stepOfCall, stepOfChoice } from "./plan.js";
import { embeddedBuilds } from "./preparing.js";

export async function installSteps(plan: Plan): Promise<SetupStep[]> {
  const { inventory, before } = plan;
  const steps: SetupStep[] = [];
  for (const pkg of await packagesToInstall(plan)) {
    const { venv, lockFile, manifests } = pkg.facts;
    const isOwn = ({ folder, ecosystem }: Run): boolean => folder === pkg.path && ecosystem === pkg.ecosystem;
    const inCi = before.filter((call) => runsFor(call, "install").some(isOwn));
    const isOverridden = plan.choices.get("install")?.source === "override" && steps.length === 0;
    const install = (isOverridden ? plan.choices : await packageChoices(inventory, pkg)).get("install");
    const step = (kind: SetupStep["kind"], command: string): SetupStep =>
      stepOfChoice(kind, {
        command,
        folder: pkg.path,
        file: install?.file ?? manifests[0] ?? ".",
        line: () => undefined,
      });

    const own: SetupStep[] = venv ? [step("venv", venv.create)] : [];
    // Without a lock file, CI names what else the tests need: `pip install tox`, `pip install -e .[test]`.
    const adding =
      lockFile === undefined
        ? inCi.filter((call) => addsTo(install?.command ?? "", call, pkg) && !missingFile(inventory, call.effects))
        : [];
    const comesFirst = ({ command }: CiCall): boolean =>
      command?.words.some((word) => venv?.has.includes(word.split(/[<>=~]/)[0] ?? "") && /[<>=~]/.test(word)) ?? false;
    own.push(...adding.filter(comesFirst).flatMap((call) => stepOfCall("install", call)));
    if (install) {
      const ciFlags = inCi
        .flatMap((call) => runsFor(call, "install"))
        .flatMap(({ program, words }) => keptFlags(program?.keeps, words));
      const plain = install.command.replace(`${venv?.create} && `, "");
      const adapted = isOverridden
        ? undefined
        : await pkg.reader.installForSetup?.(workplaceOf(inventory, pkg), plain, unique(ciFlags));
      own.push(step("install", adapted ?? plain));
    }
    own.push(...adding.filter((call) => !comesFirst(call)).flatMap((call) => stepOfCall("install", call)));
    const tools = await toolsLacking(plan, pkg, own);
    if (tools.length > 0)
      own.push(step("install", `${pkg.facts.defaultCommands.add} ${tools.map(shellWord).join(" ")}`));
    steps.push(...own);
  }
  return steps;
}

export async function packagesToInstall(plan: Plan): Promise<AnalysedPackage[]> {
  const { inventory, choices, test, before } = plan;
  const ofRun = ({ folder, ecosystem }: Run): AnalysedPackage[] =>
    packagesIn(inventory, folder).filter((pkg) => pkg.ecosystem === ecosystem);
  const besideTests = test ? runsFor(test, "test").flatMap(({ folder }) => packagesIn(inventory, folder)) : [];
  const chosen = COMMAND_JOBS.flatMap((job) => choices.get(job) ?? []);
  const commands = [...chosen, ...before, ...(await embeddedBuilds(plan))];
  const wanted = [
    choices.get("install")?.pkg ?? [],
    unsupportedLanguage(inventory) ? [] : topPackages(inventory),
    besideTests.filter((pkg) => servesTests(inventory, pkg)),
    chosen.flatMap(({ pkg }) => pkg ?? []),
    commands.flatMap(({ effects }) => effects.scripts.flatMap(({ pkg }) => pkg ?? [])),
    chosen.flatMap(({ effects }) => effects.runs.flatMap(ofRun)),
    before.flatMap((call) => runsFor(call, "install").flatMap(ofRun)),
  ].flat();
  // A stray lock file has nothing to install, and docs are not needed for the tests.
  const real = wanted.filter(
    (pkg) => pkg === choices.get("install")?.pkg || (pkg.facts.manifests.length > 0 && !isAside(pkg.kind)),
  );
  // Hardhat's contracts are installed by the Node.js package beside them.
  const installerOf = (pkg: AnalysedPackage): AnalysedPackage =>
    packagesIn(inventory, pkg.path).find(
      ({ facts }) => pkg.ecosystem.takesToolsFrom && facts !== pkg.facts && facts.manager === pkg.facts.manager,
    ) ?? pkg;
  return unique(real.map((pkg) => workspaceRootOf(inventory, installerOf(pkg))));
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

/** Whether CI's call installs something that the package's own install does not, and does nothing else. */
function addsTo(install: string, { effects, folder }: CiCall, { path, facts, ecosystem }: AnalysedPackage): boolean {
  const installed = [...(facts.venv?.has ?? []), ...install.replaceAll("'", "").split(" ")];
  const isNew = (word: string): boolean => !isFlag(word) && !installed.includes(word);
  const onlyAdds = effects.runs.every((run) => run.ecosystem === ecosystem && run.program?.addsPackages);
  return folder === path && onlyAdds && effects.runs.some(({ words }) => words.slice(1).some(isNew));
}

/** The programs that the printed commands look for in the virtual environment, and that nothing else puts there. */
async function toolsLacking(plan: Plan, pkg: AnalysedPackage, installs: readonly SetupStep[]): Promise<string[]> {
  const { inventory, toolbox, choices } = plan;
  const { venv } = pkg.facts;
  if (!venv) return [];
  const named = installs.flatMap(({ command }) => command.split(/[\s'"<>=~[]+/));
  const isLacking = (run: Run): boolean =>
    run.folder === pkg.path && !run.isElsewhere && !run.isInOwnEnvironment && belongsInVenv(toolbox, pkg, run);
  const runs = [...choices.values(), ...(await otherChecks(inventory))].flatMap(({ effects }) =>
    effects.starts.filter(isLacking),
  );
  // What CI's own installs name is not looked into, so a declared dependency is taken to be among it.
  const followsCi = installs.some(({ line }) => line !== undefined);
  const isInstalled = (run: Run): boolean =>
    providersOf(toolbox, run).some((name) => venv.installs?.(name)) ||
    (followsCi && isDeclared(inventory, toolbox, run));
  const tools = runs.filter(
    (run) =>
      !venv.has.includes(programName(run.words[0] ?? "")) && !/\.\w+$/.test(run.words[0] ?? "") && !isInstalled(run),
  );
  return unique(tools.flatMap((run) => providersOf(toolbox, run).slice(0, 1))).filter((name) => !named.includes(name));
}
