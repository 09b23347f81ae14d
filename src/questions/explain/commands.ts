// Why a job has its command. Only `explain` asks, so a scan does not load this.

import { firstOfEach, unique } from "../../base/collections.js";
import type { Job, Location, Task } from "../../base/terms.js";
import { commandFrom } from "../../decisions/commands/candidate.js";
import { repositoryDecisions } from "../../decisions/commands/index.js";
import { isRunByCi, type Offer } from "../../decisions/commands/offer.js";
import { RUN_BY_CI, SWITCHED_OFF } from "../../decisions/commands/rules.js";
import { tasksOf } from "../../decisions/commands/tasks.js";
import type { Decision, Reason, Rule } from "../../decisions/decision.js";
import type { Inventory } from "../../inventory/inventory.js";
import { usualNames } from "../../readers/commands/names.js";
import { OVERRIDES_FILE } from "../../readers/overrides.js";

/** Where candidates come from. */
export const SOURCES: Record<Task["source"], Rule> = {
  script: {
    name: "from-script",
    says: "It is a manifest's script, an Nx target or a Rush command, or one command of such a script.",
    example: "`npm test`",
  },
  runner: {
    name: "from-runner",
    says: "It is a task of make, just, Task, mise, tox, nox or Rake, or a Procfile's `web`.",
    example: "`make test`",
  },
  ci: {
    name: "from-ci",
    says: "It is a step of CI, or a file that CI calls.",
    example: "`cargo test --features sqlite`",
  },
  default: {
    name: "from-default",
    says: "It is what the manager, the framework or a tool offers.",
    example: "`go test ./...`",
  },
  override: {
    name: "from-override",
    says: "It is set in stackprint.json.",
    example: '`"commands": { "test": "make unit" }`',
  },
};

export const DOES_BOTH_JOBS: Rule = {
  name: "does-both-jobs",
  says: "A job with no command of its own takes that of another job, if its program does both.",
  example: "`cargo run` and `./gradlew bootRun` are both `start` and `dev`.",
};

const NO_CANDIDATE: Rule = { name: "no-candidate", says: "Nothing does this job.", example: "" };
const ALL_REFUSED: Rule = { name: "all-refused", says: "Every candidate was refused.", example: "" };

/** The decision for a job, with each candidate as it would be printed. */
export async function jobDecision(inventory: Inventory, job: Job): Promise<Decision<string>> {
  const decision = (await repositoryDecisions(inventory)).get(job) as Decision<Offer>;
  const placeOf = ({ candidate }: Offer): Location => ({ file: candidate.file, line: candidate.line() });
  const rejected = decision
    .rejected()
    .map((reason) => ({ ...reason, ...placeOf(reason.value), value: commandFrom(".", reason.value.candidate) }));
  const offer = decision.value;
  if (!offer) {
    const rule =
      inventory.overrides.commands[job] === null ? SWITCHED_OFF : rejected.length > 0 ? ALL_REFUSED : NO_CANDIDATE;
    const detail = rule === SWITCHED_OFF ? { file: OVERRIDES_FILE } : { text: lookedFor(inventory, job) };
    return { value: undefined, because: () => [{ rule, ...detail }], rejected: () => rejected };
  }
  // That CI runs it is worth knowing even where it decided nothing.
  const byCi =
    isRunByCi(offer) && offer.candidate.source !== "ci" ? [{ rule: RUN_BY_CI, ...RUN_BY_CI.detail?.(offer) }] : [];
  const chosenBy = offer.job === job ? decision.because() : [{ rule: DOES_BOTH_JOBS, text: `It is the ${offer.job}.` }];
  const because = [{ rule: SOURCES[offer.candidate.source], ...placeOf(offer) }, ...chosenBy, ...byCi];
  return {
    value: commandFrom(".", offer.candidate),
    because: () => firstOfEach(because, ({ rule }) => rule),
    rejected: () => rejected,
  };
}

function lookedFor(inventory: Inventory, job: Job): string {
  const names = usualNames(job).map((name) => name.replaceAll(" ", ":"));
  const tables = unique(inventory.analysed.map(({ reader }) => reader.programs ?? []));
  const programs = unique(
    tables.flat().flatMap((row) => (row.job === job ? row.call.replace(/\|\S*| \.\.\.| \$/g, "") : [])),
  );
  const sought = [
    ...(names.length > 0 ? [`a script or task called ${names.join(", ")}`] : []),
    ...(programs.length > 0 ? [`a script, task or step of CI that runs ${programs.join(", ")}`] : []),
    "a default of the manager or framework",
  ];
  return `Looked for: ${sought.join("; ")}.`;
}

const FOLLOWING: Partial<Record<Job, Rule>> = {
  "test-file": {
    name: "follows-the-test",
    says: "It is the runner of the test command, where that can take one file.",
    example: "",
  },
  check: {
    name: "is-another-check",
    says: "It is a check that CI runs on pull requests, and no other job's command.",
    example: "",
  },
};

/** For the jobs that follow from the others. Several commands are given a line each. */
export async function followingDecision(inventory: Inventory, job: Job): Promise<Decision<string>> {
  const rule = FOLLOWING[job] as Rule;
  const tasks = (await tasksOf(inventory)).filter((task) => task.job === job);
  const because = tasks.map(({ file, line, command }): Reason => ({ rule, file, line, text: `\`${command}\`` }));
  const none = [{ rule: NO_CANDIDATE, text: `Looked for this: ${rule.says}` }];
  return {
    value: tasks.map(({ command }) => command).join("\n") || undefined,
    because: () => (tasks.length > 0 ? because : none),
    rejected: () => [],
  };
}
