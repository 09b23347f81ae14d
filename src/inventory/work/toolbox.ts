// The programs and launchers of the ecosystems that a repository has, by name.
import { append, unique } from "../../base/collections.js";
import * as common from "../../readers/automation/programs.js";
import type { Ecosystem } from "../../readers/ecosystems/ecosystem.js";
import type { Launcher, Program, Tools } from "../../readers/ecosystems/program.js";
import { type Inventory, onDemand } from "../inventory.js";
import { leadOf } from "../packages/lead.js";
import { endOfCall, hasFlag, programName } from "./calls.js";

export interface KnownProgram {
  program: Program;
  /** Undefined for one that belongs to no ecosystem, such as pre-commit. */
  ecosystem?: Ecosystem;
}

export class Toolbox {
  readonly #programs = new Map<string, KnownProgram[]>();
  readonly #launchers = new Map<string, Launcher[]>();
  readonly #byAction = new Map<string, KnownProgram>();

  add({ programs = [], launchers = [] }: Tools, ecosystem?: Ecosystem): void {
    for (const program of programs) {
      for (const name of namesIn(program.call)) append(this.#programs, name, { program, ecosystem });
      for (const action of program.actions ?? []) this.#byAction.set(action, { program, ecosystem });
    }
    for (const launcher of launchers)
      for (const name of namesIn(launcher.call)) append(this.#launchers, name, launcher);
  }

  program(words: readonly string[]): KnownProgram | undefined {
    return this.#programs
      .get(programName(words[0] ?? ""))
      ?.find(
        ({ program: { call, flags } }) => (!flags || hasFlag(words, flags)) && endOfCall(call, words) !== undefined,
      );
  }

  /** With the words that follow its call. */
  launcher(words: readonly string[]): { launcher: Launcher; rest: string[] } | undefined {
    for (const launcher of this.#launchers.get(programName(words[0] ?? "")) ?? []) {
      const end = endOfCall(launcher.call, words);
      if (end !== undefined) return { launcher, rest: words.slice(end) };
    }
    return undefined;
  }

  /** The program that a GitHub action runs. */
  ofAction(action: string): KnownProgram | undefined {
    return this.#byAction.get(action);
  }
}

function namesIn(call: string): string[] {
  return call.split(" ", 1)[0]?.split("|") ?? [];
}

export const toolboxOf: (inventory: Inventory) => Promise<Toolbox> = onDemand(async (inventory) => {
  const toolbox = new Toolbox();
  toolbox.add(common);
  const ecosystems = inventory.analysed.map((pkg) => pkg.ecosystem);
  // Loose scripts have an ecosystem but no package. Finding it means reading the source, which `for` otherwise skips.
  const hasTop = inventory.analysed.some(({ path, facts }) => path === "." && facts.dependencies.length > 0);
  const loose = hasTop ? undefined : (await leadOf(inventory))?.ecosystem;
  for (const ecosystem of unique(loose ? [...ecosystems, loose] : ecosystems)) {
    const tools = inventory.analysed.find((pkg) => pkg.ecosystem === ecosystem)?.reader ?? (await ecosystem.load());
    const onlySupports = ecosystem.usuallySupports && ecosystem !== inventory.product?.ecosystem;
    toolbox.add(onlySupports ? { programs: tools.programs?.map(asMereCheck) } : tools, ecosystem);
  }
  return toolbox;
});

/** `helm lint` is not how the application beside a chart is linted. What deploys must still be known. */
function asMereCheck({ call, flags, job }: Program): Program {
  return { call, flags, job: job === "deploy" || job === "drop-data" ? job : "check" };
}
