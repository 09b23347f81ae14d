// What the rules of the setup start from: the chosen commands, and what CI does before it runs the tests.

import { defined } from "../../base/collections.js";
import type { SetupStep } from "../../base/terms.js";
import { assignments, type CiCall, ciCallsOf } from "../../inventory/commands/ci-calls.js";
import { runsFor } from "../../inventory/commands/effects.js";
import { type Toolbox, toolboxOf } from "../../inventory/commands/toolbox.js";
import { type Inventory, onDemand } from "../../inventory/inventory.js";
import { type Candidate, commandFrom } from "../commands/candidate.js";
import { type Choices, repositoryChoices } from "../commands/index.js";
import { easiestFirst, votesOf } from "../commands/votes.js";

export interface Plan {
  inventory: Inventory;
  toolbox: Toolbox;
  choices: Choices;
  test: Candidate | undefined;
  /** Where CI runs the tests. */
  testCall: CiCall | undefined;
  /** What its job does before that, and must not fail at. */
  before: CiCall[];
}

export const planOf: (inventory: Inventory) => Promise<Plan> = onDemand(async (inventory) => {
  const choices = await repositoryChoices(inventory);
  const test = choices.get("test");
  const testCall = test && (await testCallOf(inventory, test));
  const inJob = (await ciCallsOf(inventory)).filter(({ job }) => job === testCall?.job);
  const before = testCall ? inJob.slice(0, inJob.indexOf(testCall)).filter(({ step }) => !step.mayFail) : [];
  return { inventory, toolbox: await toolboxOf(inventory), choices, test, testCall, before };
});

/** Where CI runs the chosen command, or else any test in its folder. */
async function testCallOf(inventory: Inventory, test: Candidate): Promise<CiCall | undefined> {
  const own = (await votesOf(inventory)).callFor(test, "test");
  // A script around it may set other variables, such as one for a database that needs no server.
  const [outermost = test.script] = own?.effects.scripts ?? [];
  if (own && (own === test.call || outermost === test.script)) return own;
  const isTest = (call: CiCall): boolean => call.folder === test.folder && runsFor(call, "test").length > 0;
  const others = (await ciCallsOf(inventory)).filter(isTest).sort(easiestFirst);
  // Where CI splits the tests over several jobs, the whole of them needs the services of any part.
  return others.find((call) => call.job.services.length > 0 && runsPartOf(call, test)) ?? own ?? others[0];
}

/** `vitest run --project server` is a part of `vitest run`. */
function runsPartOf(call: CiCall, test: Candidate): boolean {
  return runsFor(test, "test").some((whole) =>
    runsFor(call, "test").some(({ words }) => whole.words.every((word, i) => word === words[i])),
  );
}

export function stepOfChoice(
  kind: SetupStep["kind"],
  choice: Pick<Candidate, "command" | "folder" | "file" | "line">,
): SetupStep {
  return defined({ kind, command: commandFrom(".", choice), file: choice.file, line: choice.line() });
}

/** None for a call that may not be printed, or that CI makes only under a condition. It keeps its step's variables. */
export function stepOfCall(kind: SetupStep["kind"], { text, folder, step, line }: CiCall): SetupStep[] {
  if (text === undefined || step.isConditional) return [];
  // A variable before `a && b` would reach only the first command.
  const command = text.replace(/^(?:.* && )?/, (start) => start + assignments(step.variables));
  return [stepOfChoice(kind, { command, folder, file: step.file, line: () => line })];
}
