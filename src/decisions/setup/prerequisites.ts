// What a machine needs before the setup: the programs that the printed commands call, and CI's system packages.

import { defined, unique } from "../../base/collections.js";
import type { Job, Location, Prerequisite } from "../../base/terms.js";
import type { CiCall } from "../../inventory/commands/ci-calls.js";
import type { Effects } from "../../inventory/commands/effects.js";
import { belongsInVenv, isDeclared } from "../../inventory/commands/providers.js";
import { packagesIn, workplaceOf } from "../../inventory/commands/scripts.js";
import type { Inventory } from "../../inventory/inventory.js";
import type { AnalysedPackage } from "../../inventory/packages/package.js";
import { programsBehind, SYSTEM_PROGRAMS } from "../../readers/automation/programs.js";
import { isFlag, programName } from "../../readers/commands/calls.js";
import { ECOSYSTEMS } from "../../readers/ecosystems/index.js";
import type { Candidate } from "../commands/candidate.js";
import { otherChecks } from "../commands/tasks.js";
import { setupDecision } from "./index.js";
import { packagesToInstall } from "./installs.js";
import { type Plan, planOf } from "./plan.js";

export async function prerequisitesOf(inventory: Inventory): Promise<Prerequisite[]> {
  const plan = await planOf(inventory);
  const found = new Map<string, Prerequisite>();
  /** `job` is undefined for what the setup or the tests need. */
  function add({ kind, name, file, line }: Prerequisite, job?: Job): void {
    const known = found.get(`${kind} ${name}`);
    if (!known) found.set(`${kind} ${name}`, defined({ kind, name, file, line, onlyFor: job && [job] }));
    else if (job && known.onlyFor && !known.onlyFor.includes(job)) known.onlyFor.push(job);
  }
  async function addPrograms(command: string, effects: Effects, { file, line }: Location, job?: Job): Promise<void> {
    for (const name of [...programsNeeded(plan, command, effects), ...(await undeclaredPrograms(plan, effects))])
      add({ kind: "program", name, file, line }, job);
  }

  for (const { step, effects } of (await setupDecision(inventory)).steps)
    await addPrograms(step.command, effects, step);
  const { test, choices } = plan;
  if (test) await addPrograms(test.command, test.effects, { file: test.file, line: test.line() });
  for (const pkg of await packagesToInstall(plan))
    for (const one of (await pkg.reader.prerequisites?.(workplaceOf(inventory, pkg))) ?? []) add(one);
  for (const one of plan.before.flatMap(systemPackages)) add(one);
  const checks = (await otherChecks(inventory)).map((check): [Job, Candidate] => ["check", check]);
  for (const [job, { command, effects, file, line }] of [...choices, ...checks])
    await addPrograms(command, effects, { file, line: line() }, job);
  return [...found.values()];
}

/** Those that the shell has to find on PATH, and that no dependency and no earlier command brings. */
function programsNeeded({ inventory, toolbox }: Plan, command: string, { starts, runs }: Effects): string[] {
  const isInstalledOnTheWay = (name: string): boolean =>
    runs.some(({ words }) => words.includes("install") && words.slice(1).some((word) => programName(word) === name));
  const needed = starts.filter((run) => {
    const {
      words: [name = ""],
      ecosystem,
      program,
    } = run;
    if (!/^[\w.+-]{2,}$/.test(name) || SHELL_OWN.test(name) || run.isElsewhere || run.isInOwnEnvironment) return false;
    // A project may list its own manager as a dependency, but needs it to install that.
    const isManager = packagesIn(inventory, run.folder).some(({ facts }) => facts.launcher === `${name} run`);
    if (run.command?.isPlain === false || isInstalledOnTheWay(name)) return false;
    if (!isManager && isDeclared(inventory, toolbox, run)) return false;
    // `poetry run make test` finds the environment's programs, and its interpreter.
    const isLaunched = ({ reader, facts: { launcher, venv } }: AnalysedPackage): boolean =>
      !!reader.launcherSetsPath && !venv && command.startsWith(`${launcher} `) && !command.startsWith(`${name} `);
    if (ecosystem && packagesIn(inventory, run.folder).some((pkg) => pkg.ecosystem === ecosystem && isLaunched(pkg)))
      return false;
    // Where a package's programs are on PATH, one of them may have any name.
    const isToolchain = ECOSYSTEMS.some(({ toolchains }) => toolchains.some(({ id }) => id === name));
    if (run.isOnPath) return SYSTEM_PROGRAMS.includes(name) || (isToolchain && !run.command?.words.includes("run"));
    if (
      packagesIn(inventory, run.folder).some(
        (pkg) => belongsInVenv(toolbox, pkg, run) && command.includes(pkg.facts.launcher ?? ""),
      )
    )
      return false;
    // A name that is not known may be a function from a file that the script loads.
    return (
      Boolean(ecosystem ?? program) ||
      toolbox.hasName(name) ||
      SYSTEM_PROGRAMS.includes(name) ||
      command.split(" && ").some((part) => part.startsWith(`${name} `))
    );
  });
  return unique(needed.flatMap(({ words }) => programsBehind(words)));
}

/** Those that a package's script or launcher looks for among its dependencies, and would not find. */
async function undeclaredPrograms({ inventory, toolbox }: Plan, { starts }: Effects): Promise<string[]> {
  const names: string[] = [];
  for (const run of starts.filter((one) => one.isOnPath && !one.isElsewhere && one.command?.isPlain)) {
    const [pkg] = packagesIn(inventory, run.folder).filter(
      ({ ecosystem }) => ecosystem === (run.ecosystem ?? ecosystem),
    );
    const [name = ""] = run.words;
    if (!pkg || isDeclared(inventory, toolbox, run)) continue;
    if (await pkg.reader.lacksProgram?.(workplaceOf(inventory, pkg), name, run.command?.words ?? [])) names.push(name);
  }
  return names;
}

/** Every POSIX system has these. */
const SHELL_OWN = /^(?:sh|source|env|exec|eval|time|timeout|nice|nohup|xargs|rm|mkdir|cp|mv|ln)$/;

/** The packages of an `apt-get install`. */
function systemPackages({ command, step, line }: CiCall): Prerequisite[] {
  const words = command?.words.filter((word, i, all) => !isFlag(word) && !/^-[ot]$/.test(all[i - 1] ?? "")) ?? [];
  const at = words.findIndex((word, i) => word === "install" && /^apt(?:-get)?$/.test(words[i - 1] ?? ""));
  const names = at < 0 || step.isConditional ? [] : words.slice(at + 1).map((word) => word.split("=", 1)[0] ?? "");
  return names
    .filter((name) => /^[a-z\d][a-z\d.+-]+$/.test(name))
    .map((name) => ({ kind: "system-package", name, file: step.file, line }));
}
