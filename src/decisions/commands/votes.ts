// Where CI runs a candidate, and whether the repository's guides name it.

import { append, unique } from "../../base/collections.js";
import { nameOf } from "../../base/paths.js";
import type { Job } from "../../base/terms.js";
import { composeFilesOf } from "../../inventory/automation/containers.js";
import { type CiCall, ciCallsOf } from "../../inventory/commands/ci-calls.js";
import { documentedScripts } from "../../inventory/commands/documented.js";
import { type Run, runsFor } from "../../inventory/commands/effects.js";
import { leftOutBy, picksPart } from "../../inventory/commands/partial-runs.js";
import type { FolderScript } from "../../inventory/commands/scripts.js";
import { type Inventory, onDemand } from "../../inventory/inventory.js";
import { keptFlags } from "../../readers/commands/calls.js";
import { meaningOf } from "../../readers/commands/names.js";
import type { Candidate } from "./candidate.js";

export class Votes {
  readonly #byScript = new Map<FolderScript, CiCall[]>();
  /** The calls that run a program with no script between, by the program's folder. */
  readonly #byFolder = new Map<string, CiCall[]>();

  constructor(
    calls: readonly CiCall[],
    readonly documented: ReadonlySet<FolderScript>,
    private readonly hasLinkedContainers: boolean,
  ) {
    for (const call of calls.toSorted(easiestFirst)) {
      const { scripts, runs } = call.effects;
      for (const script of scripts) append(this.#byScript, script, call);
      for (const folder of scripts.length > 0 ? [] : unique(runs.map((run) => run.folder)))
        append(this.#byFolder, folder, call);
    }
  }

  /** Where CI runs the candidate itself, alone or as a part of another script. */
  callOf({ call, script, whole }: Candidate): CiCall | undefined {
    const calls = (script && this.#byScript.get(script)) ?? [];
    return (
      call ?? (whole ? this.callOf(whole) : (calls.find(({ effects }) => effects.scripts[0] === script) ?? calls[0]))
    );
  }

  /** As `callOf`, or else where CI runs the script or the program by which the candidate does a job. */
  callFor(candidate: Candidate, job: Job): CiCall | undefined {
    const own = this.callOf(candidate);
    const isInContainer = runsElsewhere(candidate, job);
    // Tests that pass in a container, beside the services that it depends on, may not pass on the host.
    const placeMatters = job === "test" && this.hasLinkedContainers;
    const isInSamePlace = (call: CiCall): boolean => !placeMatters || runsElsewhere(call, job) === isInContainer;
    if (own && isInSamePlace(own)) return own;
    // What runs in a container is not what CI runs on its host.
    if (isInContainer && !placeMatters) return undefined;
    const doesJob = (call: CiCall): boolean => runsFor(call, job).length > 0 && isInSamePlace(call);
    const ofScript = candidate.effects.scripts.map((script) => this.#byScript.get(script)?.find(doesJob)).find(Boolean);
    return (
      ofScript ??
      runsFor(candidate, job)
        .map((run) => this.#byFolder.get(run.folder)?.find((call) => wraps(run, call) && isInSamePlace(call)))
        .find(Boolean)
    );
  }
}

function runsElsewhere(command: Candidate | CiCall, job: Job): boolean {
  return runsFor(command, job).some(({ isElsewhere }) => isElsewhere);
}

/** Whether a run is that of CI's call, in the same environment and with the flags that it cannot do without. */
function wraps(run: Run, { effects }: CiCall): boolean {
  const toolOf = ({ program }: Run): string => `${program?.job} ${program?.call.split(" ", 1)[0]}`;
  const flagsOf = (one: Run): string[] => [...keptFlags(run.program?.keeps, one.words), ...leftOutBy(one)];
  const isSame = (inCi: Run): boolean =>
    toolOf(inCi) === toolOf(run) && flagsOf(inCi).every((flag) => flagsOf(run).includes(flag));
  return !run.isInOwnEnvironment && effects.runs.some(isSame);
}

/** Of CI's calls, the one to copy must pass, takes all tests, lies in a general workflow, and needs the fewest services. */
export function easiestFirst(a: CiCall, b: CiCall): number {
  const picks = (call: CiCall): number => Number(runsFor(call, "test").some(picksPart));
  const isNarrow = ({ job }: CiCall): number => {
    const { isQualified, specialWords } = meaningOf(nameOf(job.file).replace(/\.ya?ml$/, ""));
    return Number(isQualified || specialWords.length > 0);
  };
  return (
    Number(b.isGate) - Number(a.isGate) ||
    picks(a) - picks(b) ||
    isNarrow(a) - isNarrow(b) ||
    a.job.services.length - b.job.services.length
  );
}

export const votesOf: (inventory: Inventory) => Promise<Votes> = onDemand(async (inventory) => {
  const services = (await composeFilesOf(inventory)).flatMap((compose) => compose.services);
  const areLinked = services.some(({ dependsOn }) => dependsOn.length > 0);
  return new Votes(await ciCallsOf(inventory), await documentedScripts(inventory), areLinked);
});
