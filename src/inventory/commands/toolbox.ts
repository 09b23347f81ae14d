// The programs and launchers of the ecosystems that a repository has, by name.
import { append, unique } from "../../base/collections.js";
import * as common from "../../readers/automation/programs.js";
import { endOfCall, hasFlag, programName } from "../../readers/commands/calls.js";
import type { Ecosystem } from "../../readers/ecosystems/ecosystem.js";
import { ECOSYSTEMS } from "../../readers/ecosystems/index.js";
import { isHarm, type Launcher, type Program, type Tools } from "../../readers/ecosystems/program.js";
import { type Inventory, onDemand } from "../inventory.js";
import type { FolderScript } from "./scripts.js";

export interface KnownProgram {
  program: Program;
  /** Undefined for one that belongs to no ecosystem, such as pre-commit. */
  ecosystem?: Ecosystem;
}

export interface KnownLauncher {
  launcher: Launcher;
  ecosystem?: Ecosystem;
  /** The words that follow its call. */
  rest: readonly string[];
}

export class Toolbox {
  readonly #programs = new Map<string, KnownProgram[]>();
  readonly #launchers = new Map<string, Omit<KnownLauncher, "rest">[]>();
  readonly #byAction = new Map<string, KnownProgram>();

  add({ programs = [], launchers = [] }: Tools, ecosystem?: Ecosystem): void {
    for (const program of programs) {
      for (const name of namesIn(program.call)) append(this.#programs, name, { program, ecosystem });
      for (const action of program.actions ?? []) this.#byAction.set(action, { program, ecosystem });
    }
    for (const launcher of launchers)
      for (const name of namesIn(launcher.call)) append(this.#launchers, name, { launcher, ecosystem });
  }

  program(words: readonly string[]): KnownProgram | undefined {
    const fits = ({ program: { call, flags, when } }: KnownProgram): boolean =>
      (!flags || hasFlag(words, flags)) && endOfCall(call, words) !== undefined && (when?.(words) ?? true);
    return this.#programs.get(programName(words[0] ?? ""))?.find(fits);
  }

  launcher(words: readonly string[]): KnownLauncher | undefined {
    for (const known of this.#launchers.get(programName(words[0] ?? "")) ?? []) {
      const end = endOfCall(known.launcher.call, words);
      if (end !== undefined) return { ...known, rest: words.slice(end) };
    }
    return undefined;
  }

  /** The task runner that a task belongs to. */
  runnerOf({ pkg, file }: FolderScript): Launcher | undefined {
    return pkg ? undefined : common.launchers.findLast(({ scripts }) => scripts?.test(file));
  }

  /** Whether any program or launcher has this name, whatever follows it. */
  hasName(name: string): boolean {
    return this.#programs.has(name) || this.#launchers.has(name);
  }

  /** The program that a GitHub action runs. */
  ofAction(action: string): KnownProgram | undefined {
    return this.#byAction.get(action);
  }
}

function namesIn(call: string): string[] {
  return call.split(" ", 1)[0]?.split("|") ?? [];
}

export const toolboxOf: (inventory: Inventory) => Promise<Toolbox> = onDemand(async ({ analysed, files }) => {
  const toolbox = new Toolbox();
  toolbox.add(common);
  // Loose scripts have an ecosystem but no package.
  const hasTop = analysed.some(({ path, facts }) => path === "." && facts.dependencies.length > 0);
  const hasCode = ({ languages: [language] }: Ecosystem): boolean =>
    language?.extensions.some((extension) => files.find(`*.${extension}`).length > 0) ?? false;
  const loose = hasTop ? [] : ECOSYSTEMS.filter((ecosystem) => !ecosystem.usuallySupports && hasCode(ecosystem));
  for (const ecosystem of unique([...analysed.map((pkg) => pkg.ecosystem), ...loose])) {
    const own = analysed.filter((pkg) => pkg.ecosystem === ecosystem);
    const tools = own[0]?.reader ?? (await ecosystem.load());
    const onlySupports = ecosystem.usuallySupports && !own.some(({ kind }) => kind === "main");
    toolbox.add(onlySupports ? { programs: tools.programs?.map(asMereCheck) } : tools, ecosystem);
  }
  return toolbox;
});

/** `helm lint` is not how the application beside a chart is linted. What does harm must still be known. */
function asMereCheck({ call, flags, when, job }: Program): Program {
  return { call, flags, when, job: isHarm(job) ? job : "check" };
}
