// Each chosen command with its evidence, and the other checks that CI runs.

import { defined } from "../../base/collections.js";
import type { Job, Task } from "../../base/terms.js";
import type { Inventory } from "../inventory.js";
import type { Candidate } from "./candidate.js";
import { ciCandidate } from "./candidates.js";
import { commandFrom } from "./choose.js";
import { ciCallsOf } from "./ci-calls.js";
import { commandForAnyFile } from "./file-commands.js";
import { repositoryChoices } from "./repository.js";
import { notesOf } from "./score.js";
import { toolboxOf } from "./toolbox.js";

const CHECKING: readonly string[] = ["lint", "typecheck", "check", "test", "e2e"];
const MOST_CHECKS = 20;

export async function tasksOf(inventory: Inventory): Promise<Task[]> {
  const choices = await repositoryChoices(inventory);
  const tasks = [...choices].map(([job, choice]) => taskOf(job, choice));
  const test = choices.get("test");
  const forFile = test && (await commandForAnyFile(inventory, test));
  if (test && forFile) tasks.push(defined({ ...taskOf("test-file", test), command: forFile, notes: undefined }));
  return [...tasks, ...(await otherChecks(inventory, [...choices.values()]))];
}

function taskOf(job: Job, candidate: Candidate): Task {
  const { source, file, line } = candidate;
  const notes = notesOf(candidate, job);
  return defined({
    job,
    command: commandFrom(".", candidate),
    source,
    file,
    line: line(),
    notes: notes.length > 0 ? notes : undefined,
  });
}

/** One for each set of programs or script: a matrix of flags for one test runner is one check. */
async function otherChecks(inventory: Inventory, chosen: readonly Candidate[]): Promise<Task[]> {
  const keyOf = ({ script, effects, folder }: Candidate): string => {
    const [first] = script ? [script] : effects.scripts;
    const programs = [...effects.runs].map(({ program }) => `${program?.call} ${program?.job}`);
    return first ? `${first.file} ${first.name}` : `${folder} ${programs}`;
  };
  const seen = new Set(chosen.map(keyOf));
  const checks: Task[] = [];
  for (const call of await ciCallsOf(inventory)) {
    const candidate =
      call.job.trigger === "pull-request" && !call.effects.dropsData
        ? ciCandidate(inventory, await toolboxOf(inventory), call)
        : undefined;
    if (!candidate || seen.has(keyOf(candidate)) || checks.length === MOST_CHECKS) continue;
    const isCheck =
      [...call.effects.runs].some(({ program }) => CHECKING.includes(program?.job ?? "")) || candidate.name?.isCheck;
    if (!isCheck) continue;
    seen.add(keyOf(candidate));
    checks.push(taskOf("check", candidate));
  }
  return checks;
}
