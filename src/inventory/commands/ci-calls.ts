// The commands that CI runs on a change, one by one, each with what it does.
import { resolve } from "../../base/paths.js";
import { shellWord } from "../../base/quoting.js";
import { lineAt } from "../../formats/lines.js";
import type { SimpleCommand } from "../../formats/shell.js";
import type { CiJob, Step } from "../../readers/automation/ci/model.js";
import { aimOfVariables } from "../../readers/automation/harm/signs.js";
import { withoutReports } from "../../readers/commands/reports.js";
import { isForUsers, shownValue } from "../../readers/commands/variables.js";
import { ciJobsOf } from "../automation/ci.js";
import { isAside } from "../code/zones.js";
import { type Inventory, onDemand } from "../inventory.js";
import { type Effects, noEffects, type Run } from "./effects.js";
import { bodiesOf, effectsOfCommand } from "./follower.js";
import { harmIn } from "./harm.js";
import { forNewShell } from "./providers.js";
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

/** A longer step is a program of its own, whose commands do not work alone. */
const MOST_COMMANDS = 200;

export const ciCallsOf: (inventory: Inventory) => Promise<CiCall[]> = onDemand(async (inventory) => {
  const onChange = (await ciJobsOf(inventory)).filter(({ trigger, deploys }) => trigger !== "other" && !deploys);
  const onLinux = onChange.filter(({ runsOnLinux }) => runsOnLinux);
  const toolbox = await toolboxOf(inventory);
  const calls: CiCall[] = [];
  for (const job of onLinux.length > 0 ? onLinux : onChange) {
    const inJob: CiCall[] = [];
    for (const step of job.steps) {
      const { folder, action, line } = step;
      if (folder === undefined) continue;
      const shared = { job, step, isGate: job.trigger === "pull-request" && !step.isConditional && !step.mayFail };
      const known = action === undefined ? undefined : toolbox.ofAction(action);
      if (known)
        inJob.push({ ...shared, folder, line, effects: { ...noEffects(), runs: [{ ...known, words: [], folder }] } });
      for (const call of await callsIn(inventory, step, folder)) {
        const whole = { ...shared, ...call };
        inJob.push(dependsOnItsJob(whole, inJob) ? { ...whole, text: undefined } : whole);
      }
    }
    calls.push(...inJob);
  }
  return calls;
});

/** Whether it works only after a step of its job that `setup` cannot repeat. */
function dependsOnItsJob({ job, command, effects }: CiCall, earlier: readonly CiCall[]): boolean {
  const direct = effects.runs.filter(({ words }) => words[0] === command?.words[0]);
  const configures = ({ text, step, effects }: CiCall): boolean =>
    text !== undefined && !step.isConditional && effects.runs.some(({ program }) => program?.onlyPrepares);
  return direct.some((run) => (run.program?.needsBuild && !earlier.some(configures)) || needsStepOf(job, run));
}

/** Whether its words work only with another step of the job, such as one that installs a nightly compiler. */
export function needsStepOf(job: CiJob, { program }: Run): boolean {
  return program?.dependsOnStep !== undefined && job.steps.some(program.dependsOnStep);
}

type StepCall = Pick<CiCall, "folder" | "line" | "effects" | "command" | "text">;

async function callsIn(inventory: Inventory, step: Step, start: string): Promise<StepCall[]> {
  const { script, file, variables } = step;
  if (script === undefined) return [];
  const hasExpression = /\$\{\{|\$\[\[|<< ?(?:parameters|pipeline|matrix)\./.test(script);
  const { commands, errorAt } = (await bodiesOf(inventory)).parse(script);
  const lineOf = (offset: number): number | undefined => step.line && step.line + lineAt(script, offset) - 1;
  if (errorAt !== undefined) {
    // An expression is no shell, and may be all that is wrong.
    if (!hasExpression)
      inventory.files.diagnostics.add("invalid-file", file, `invalid shell at line ${lineOf(errorAt)}`);
    return [];
  }

  const calls: (StepCall & { command: SimpleCommand })[] = [];
  // The other commands of a step that deploys or uses a secret may only prepare for that.
  let isPrintable = !hasExpression && !variables.some(({ isSecret }) => isSecret) && commands.length <= MOST_COMMANDS;
  for (const command of commands.slice(0, MOST_COMMANDS)) {
    const folder = command.folder && resolve(start, command.folder);
    const effects = await effectsOfCommand(inventory, command, folder ?? start, { aim: aimOfVariables(variables) });
    isPrintable &&= !/^(?:deploy|run-download|use-secret)$/.test(harmIn(effects)?.kind ?? "");
    if (folder === undefined || !inventory.files.folders.has(folder) || isAside(inventory.placeOf({ folder }).zone))
      continue;
    calls.push({ folder, line: lineOf(command.offset), effects, command });
  }
  const toolbox = await toolboxOf(inventory);
  return calls.map((call) => {
    if (!isPrintable || !call.command.isPlain || !isQuotable(call.command)) return call;
    const command = withoutReports(call.command, call.effects.runs[0]?.program?.onlyInCi);
    const variables = assignments(call.command.variables);
    return { ...call, text: forNewShell(inventory, toolbox, { ...call, command, variables }) };
  });
}

/** Those that may be shown, to stand before a command: "RAILS_ENV=test ". */
export function assignments(variables: readonly { name: string; value?: string }[]): string {
  const shown = variables.filter((one) => isForUsers(one.name) && shownValue(one, []) !== undefined);
  return shown.map(({ name, value = "" }) => `${name}=${shellWord(value)} `).join("");
}

const NOT_FOR_QUOTING = [
  // An expression that only the CI system can fill in.
  /\$\{\{|\$\[\[|<<.{0,200}>>/,
  // A credential, or a variable's value.
  /:\/\/[^/]{0,200}@|^-.{0,40}(?:token|secret|passw|api-?key|credential)/i,
  /^[A-Z][A-Z\d_]*=/,
  // A path on the CI machine. Two slashes start a Bazel label.
  /^(?:-[^=]{1,40}=)?(?:~|\/(?!\/|dev\/null$))/,
  // biome-ignore lint/suspicious/noControlCharactersInRegex: they could hide part of a command on a terminal.
  /[\0-\x1f\x7f]/,
];

/** Whether a command's own words may be printed for someone to run. */
export function isQuotable({ words, isLiteral }: SimpleCommand): boolean {
  if (words[0] === "xargs" || (words[0] === "env" && /^\w+=/.test(words[1] ?? ""))) return false;
  return isLiteral && !words.some((word) => NOT_FOR_QUOTING.some((pattern) => pattern.test(word)));
}
