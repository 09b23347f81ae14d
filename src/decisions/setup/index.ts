// What to run in a fresh clone, in order, before the tests. rules.ts has the rules.

import { defined } from "../../base/collections.js";
import type { EnvironmentVariable, SetupStep } from "../../base/terms.js";
import type { Effects } from "../../inventory/commands/effects.js";
import { effectsOfText } from "../../inventory/commands/follower.js";
import { type Inventory, onDemand } from "../../inventory/inventory.js";
import { isForUsers, shownValue } from "../../readers/commands/variables.js";
import { SAFETY } from "../commands/vetoes.js";
import { type Decision, firstVeto, type Reason, type Rule } from "../decision.js";
import { planOf } from "./plan.js";
import { SETUP_RULES } from "./rules.js";

export interface Setup {
  steps: { step: SetupStep; effects: Effects; rule: Rule }[];
  /** The steps that a veto refused. */
  refused: (Reason & { step: SetupStep })[];
}

export const setupDecision: (inventory: Inventory) => Promise<Setup> = onDemand(async (inventory) => {
  const plan = await planOf(inventory);
  const { steps, refused }: Setup = { steps: [], refused: [] };
  for (const rule of SETUP_RULES) {
    for (const step of await rule.steps(
      plan,
      steps.map((one) => one.step),
    )) {
      if (steps.some((one) => one.step.command === step.command)) continue;
      const effects = await effectsOfText(inventory, step.command, ".");
      const refusal = firstVeto({ candidate: { effects, command: step.command } }, SAFETY);
      if (refusal) refused.push({ ...refusal, step });
      else steps.push({ step, effects, rule });
    }
  }
  return { steps, refused };
});

export async function setupOf(inventory: Inventory): Promise<SetupStep[]> {
  return (await setupDecision(inventory)).steps.map(({ step }) => step);
}

export async function environmentOf(inventory: Inventory): Promise<EnvironmentVariable[]> {
  const { testCall } = await planOf(inventory);
  if (!testCall) return [];
  const { job, step, command, line } = testCall;
  const inline = (command?.variables ?? []).map((variable) => ({ ...variable, file: step.file, line }));
  const lastOfEach = new Map([...job.variables, ...step.variables, ...inline].map((one) => [one.name, one]));
  const hosts = job.services.flatMap((service) => service.hosts);
  return [...lastOfEach.values()]
    .filter(({ name }) => isForUsers(name))
    .map((one) => defined({ name: one.name, value: shownValue(one, hosts), file: one.file, line: one.line }));
}

/** The setup as `explain` shows it, with a line for each step. */
export async function stepsDecision(inventory: Inventory): Promise<Decision<string>> {
  const { steps, refused } = await setupDecision(inventory);
  return {
    value: steps.map(({ step }) => step.command).join("\n") || undefined,
    because: () =>
      steps.map(({ step: { command, file, line }, rule }) => ({ rule, file, line, text: `\`${command}\`` })),
    rejected: () =>
      refused.map(({ step: { command, file, line }, ...reason }) => ({ ...reason, file, line, value: command })),
  };
}
