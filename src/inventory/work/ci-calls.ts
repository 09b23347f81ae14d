// The commands that CI runs on a change, one by one, each with what it does.

import { resolve } from "../../base/paths.js";
import { lineAt } from "../../formats/lines.js";
import type { SimpleCommand } from "../../formats/shell.js";
import type { CiJob, Step } from "../../readers/automation/ci/model.js";
import { ciJobsOf } from "../automation/ci.js";
import { isAside } from "../code/zones.js";
import { type Inventory, onDemand } from "../inventory.js";
import { type Effects, noEffects } from "./effects.js";
import { type Follower, followerOf } from "./follower.js";
import { withoutReports } from "./reports.js";
import { isQuotable } from "./safety.js";
import { toolboxOf } from "./toolbox.js";

export interface CiCall {
  job: CiJob;
  step: Step;
  folder: string;
  line: number | undefined;
  effects: Effects;
  /** Undefined for an action. */
  command?: SimpleCommand;
  /** The command for someone to run. Without it, the call can only be a vote for another candidate. */
  text?: string;
  /** It runs on every pull request, and must pass. */
  isGate: boolean;
}

const MOST_COMMANDS = 200;

export const ciCallsOf: (inventory: Inventory) => Promise<CiCall[]> = onDemand(async (inventory) => {
  const onChange = (await ciJobsOf(inventory)).filter(({ trigger, deploys }) => trigger !== "other" && !deploys);
  const onLinux = onChange.filter(({ runsOnLinux }) => runsOnLinux);
  const [follower, toolbox] = [await followerOf(inventory), await toolboxOf(inventory)];
  const calls: CiCall[] = [];
  for (const job of onLinux.length > 0 ? onLinux : onChange) {
    for (const step of job.steps) {
      const { folder, action, line } = step;
      if (folder === undefined) continue;
      const shared = { job, step, isGate: job.trigger === "pull-request" && !step.isConditional && !step.mayFail };
      const known = action === undefined ? undefined : toolbox.ofAction(action);
      if (known)
        calls.push({
          ...shared,
          folder,
          line,
          effects: { ...noEffects(), runs: new Set([{ ...known, words: [], folder }]) },
        });
      for (const call of await callsIn(inventory, follower, step, folder)) {
        const whole = { ...shared, ...call };
        calls.push(dependsOnItsJob(whole, calls) ? { ...whole, text: undefined } : whole);
      }
    }
  }
  return calls;
});

/** Whether it works only after a step of its job that `setup` cannot repeat. */
function dependsOnItsJob({ job, command, effects }: CiCall, earlier: readonly CiCall[]): boolean {
  const [first] = command?.words ?? [];
  if (first === "cargo") return job.steps.some(setsUpNightlyRust);
  const needsBuild = [...effects.runs].some(({ program, words }) => program?.needsBuild && words[0] === first);
  const configures = (call: CiCall): boolean =>
    call.job === job &&
    call.text !== undefined &&
    !call.step.isConditional &&
    [...call.effects.runs].some(({ program }) => program?.onlyConfigures);
  return needsBuild && !earlier.some(configures);
}

/** The steps of such a job may name features that no stable compiler accepts. */
function setsUpNightlyRust({ action, actionVersion, inputs }: Step): boolean {
  const toolchain = inputs.get("toolchain")?.[0]?.text ?? actionVersion;
  return Boolean(action?.endsWith("toolchain") && toolchain?.startsWith("nightly"));
}

type StepCall = Pick<CiCall, "folder" | "line" | "effects" | "command" | "text">;

async function callsIn(inventory: Inventory, follower: Follower, step: Step, start: string): Promise<StepCall[]> {
  const { script, file, variables } = step;
  if (script === undefined) return [];
  const hasExpression = /\$\{\{|\$\[\[|<< ?(?:parameters|pipeline|matrix)\./.test(script);
  const { commands, errorAt } = follower.parse(script);
  const lineOf = (offset: number): number | undefined => step.line && step.line + lineAt(script, offset) - 1;
  if (errorAt !== undefined) {
    // An expression is no shell, and may be all that is wrong.
    if (!hasExpression)
      inventory.files.diagnostics.add("invalid-file", file, `invalid shell at line ${lineOf(errorAt)}`);
    return [];
  }

  const calls: (StepCall & { command: SimpleCommand })[] = [];
  let isSafe = !hasExpression && !variables.some(({ isSecret }) => isSecret);
  for (const command of commands.slice(0, MOST_COMMANDS)) {
    const folder = command.folder && resolve(start, command.folder);
    const effects = await follower.ofCommand(command, folder ?? start);
    isSafe &&= !effects.isUnsafe;
    if (folder === undefined || !inventory.files.folders.has(folder) || isAside(inventory.placeOf({ folder }).zone))
      continue;
    calls.push({ folder, line: lineOf(command.offset), effects, command });
  }
  const isWhole = isSafe && commands.length <= MOST_COMMANDS;
  return calls.map((call) =>
    isWhole && !call.effects.cannotWork && call.command.isPlain && isQuotable(call.command)
      ? { ...call, text: withoutReports(call.command) }
      : call,
  );
}
