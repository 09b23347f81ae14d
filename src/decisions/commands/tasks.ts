// Each chosen command with its evidence, and the other checks that CI runs.

import { defined } from "../../base/collections.js";
import type { Job, Task } from "../../base/terms.js";
import { type CiCall, ciCallsOf } from "../../inventory/commands/ci-calls.js";
import { type Effects, runsFor } from "../../inventory/commands/effects.js";
import { type Inventory, onDemand } from "../../inventory/inventory.js";
import { onlyManagesContainers } from "../../readers/automation/programs.js";
import { isForUsers } from "../../readers/commands/variables.js";
import { type Candidate, commandFrom, notesOf } from "./candidate.js";
import { ciCandidate } from "./candidates.js";
import { commandForAnyFile } from "./file-commands.js";
import { repositoryChoices } from "./index.js";
import { CHECKS } from "./offer.js";
import { canBeOffered } from "./vetoes.js";
import { type Votes, votesOf } from "./votes.js";

const MOST_CHECKS = 20;

export async function tasksOf(inventory: Inventory): Promise<Task[]> {
  const votes = await votesOf(inventory);
  const choices = await repositoryChoices(inventory);
  const tasks = [...choices].map(([job, choice]) => taskOf(job, choice, votes));
  const test = choices.get("test");
  const command = test && (await commandForAnyFile(inventory, test));
  if (test && command) tasks.push(defined({ ...taskOf("test-file", test, votes), command, notes: undefined }));
  return [...tasks, ...(await otherChecks(inventory)).map((check) => taskOf("check", check, votes))];
}

function taskOf(job: Job, candidate: Candidate, votes: Votes): Task {
  const { source, file, line } = candidate;
  const notes = notesOf(candidate, job);
  const confidence = source === "override" || isProven(job, candidate, votes) ? "HIGH" : "MEDIUM";
  const command = commandFrom(".", candidate);
  return defined({ job, command, source, file, line: line(), confidence, notes: notes.length > 0 ? notes : undefined });
}

/** CI runs it on pull requests, and it was followed down to a tool for the job. */
function isProven(job: Job, candidate: Candidate, votes: Votes): boolean {
  const runs = job === "check" ? candidate.effects.runs.filter(({ program }) => program) : runsFor(candidate, job);
  // A default is what CI runs only if their words are the same.
  const call = candidate.source === "default" ? votes.callFor(candidate, job) : votes.callOf(candidate);
  const isSame = candidate.source !== "default" || call?.text === candidate.command;
  return runs.length > 0 && isSame && call?.job.trigger === "pull-request" && !call.step.isConditional;
}

/** One for each set of programs or script: a matrix of flags for one test runner is one check. */
export const otherChecks: (inventory: Inventory) => Promise<Candidate[]> = onDemand(async (inventory) => {
  const programsOf = ({ effects }: Candidate): string[] =>
    effects.runs.map(({ program, folder, words }) => `${folder} ${program?.call ?? words[0]} ${program?.job}`);
  const keysOf = (one: Candidate): unknown[] => {
    const script = one.script ?? one.effects.scripts[0];
    return script ? [script] : programsOf(one);
  };
  const choices = await repositoryChoices(inventory);
  const seen = new Set([...choices.values()].flatMap((choice) => [...keysOf(choice), ...programsOf(choice)]));
  const test = choices.get("test");
  const started = servicesOf(test && (await votesOf(inventory)).callFor(test, "test"));
  const checks: Candidate[] = [];
  for (const call of await ciCallsOf(inventory)) {
    const candidate = call.job.trigger === "pull-request" ? ciCandidate(inventory, call) : undefined;
    if (!candidate || keysOf(candidate).every((key) => seen.has(key)) || checks.length === MOST_CHECKS) continue;
    const jobs = CHECKS.filter((job) => runsFor(call, job).length > 0);
    const isCheck = candidate.name?.isCheck || (jobs.length > 0 && !candidate.name?.suggests.has("build"));
    if (!isCheck || onlySetsUp(call.effects) || !canBeOffered(inventory, call.effects)) continue;
    // The setup starts only the services of the main tests. Tests that are given a secret may reach a live system.
    const lacksService = servicesOf(call).some((service) => !started.includes(service));
    const hasSecret = call.job.variables.some(({ name, isSecret }) => isSecret && isForUsers(name));
    if ((lacksService || hasSecret) && (jobs.length === 0 || jobs.includes("test") || jobs.includes("e2e"))) continue;
    for (const key of keysOf(candidate)) seen.add(key);
    checks.push(candidate);
  }
  return checks;
});

function onlySetsUp({ runs }: Effects): boolean {
  return (
    runs.length > 0 && runs.every(({ words, program }) => program?.job === "install" || onlyManagesContainers(words))
  );
}

/** The images of its job's services, and the lines by which the job's steps start containers. */
function servicesOf(call: CiCall | undefined): string[] {
  const lines = call?.job.steps.flatMap(({ script }) => script?.match(/\bdocker[ -]compose .{0,200}\bup\b.*/g) ?? []);
  return [...(call?.job.services.map(({ image }) => image) ?? []), ...(lines ?? [])];
}
