// What CI and the repository's guides say for each candidate.
import { append } from "../../base/collections.js";
import { nameOf } from "../../base/paths.js";
import type { Job } from "../../base/terms.js";
import type { Program } from "../../readers/ecosystems/program.js";
import { type Inventory, onDemand } from "../inventory.js";
import type { Candidate } from "./candidate.js";
import { type CiCall, ciCallsOf } from "./ci-calls.js";
import { documentedScripts } from "./documented.js";
import { meaningOf } from "./names.js";
import { picksTests } from "./partial-runs.js";
import { runsFor } from "./score.js";
import type { FolderScript } from "./scripts.js";

const POINTS = {
  /** CI runs this very command, on every pull request. */
  gate: 25,
  /** It does so on pushes only, or under a condition. */
  sometimes: 15,
  /** CI runs it as a part of another script, or runs the same program. */
  indirectly: 10,
  documented: 10,
};

export class Votes {
  readonly #byScript = new Map<FolderScript, CiCall[]>();
  readonly #byProgram = new Map<Program, Map<string, CiCall>>();

  constructor(
    calls: readonly CiCall[],
    private readonly documented: ReadonlySet<FolderScript>,
  ) {
    for (const call of calls) {
      for (const script of call.effects.scripts) append(this.#byScript, script, call);
      if (call.effects.scripts.size > 0) continue;
      for (const { program, folder } of call.effects.runs) {
        const known = program && this.#byProgram.get(program)?.get(folder);
        if (!program || (known && narrownessOf(known) <= narrownessOf(call))) continue;
        this.#byProgram.set(program, (this.#byProgram.get(program) ?? new Map()).set(folder, call));
      }
    }
  }

  pointsFor(candidate: Candidate, job: Job): number {
    const { script, call, source, whole } = candidate;
    if (whole) return Math.min(this.pointsFor(whole, job), POINTS.gate);
    const fromGuides = script && this.documented.has(script) ? POINTS.documented : 0;
    // CI builds for release and for other platforms, so its own step is only worth giving where nothing else builds.
    if (job === "build") return call ? -POINTS.indirectly : candidate.name?.isQualified ? 0 : fromGuides;
    const direct = this.#directCalls(candidate);
    const fromCi = direct.length > 0 ? (direct.some(({ isGate }) => isGate) ? POINTS.gate : POINTS.sometimes) : 0;
    const isWrapping = source !== "ci" && this.callFor(candidate, job) !== undefined;
    return Math.max(fromCi, isWrapping ? POINTS.indirectly : 0) + fromGuides;
  }

  /** Where CI runs a candidate, or else the program by which that does the job. */
  callFor(candidate: Candidate, job: Job): CiCall | undefined {
    // Of CI's jobs that differ by database, the one that needs no server is the easiest to follow.
    const direct = this.#directCalls(candidate).sort((a, b) => a.job.services.length - b.job.services.length);
    const sameProgram = [...candidate.effects.runs].flatMap(({ program, folder }) =>
      program?.job === job ? (this.#byProgram.get(program)?.get(folder) ?? []) : [],
    );
    const asPart = candidate.script && this.#byScript.get(candidate.script)?.[0];
    return direct.find(({ isGate }) => isGate) ?? direct[0] ?? asPart ?? sameProgram[0];
  }

  #directCalls({ call, script }: Candidate): CiCall[] {
    if (call) return [call];
    const calls = (script && this.#byScript.get(script)) ?? [];
    return calls.filter(
      ({ effects, command }) =>
        effects.scripts.values().next().value === script || command?.words.includes(script?.name ?? ""),
    );
  }
}

/** Of the calls of one runner, that in tests.yml shows what the tests need, and that in migrations.yml may not. */
function narrownessOf(call: CiCall): number {
  const { isQualified, specialWords } = meaningOf(nameOf(call.job.file).replace(/\.ya?ml$/, ""));
  return 2 * Number(runsFor(call, "test").some(picksTests)) + Number(isQualified || specialWords.length > 0);
}

export const votesOf: (inventory: Inventory) => Promise<Votes> = onDemand(
  async (inventory) => new Votes(await ciCallsOf(inventory), await documentedScripts(inventory)),
);
