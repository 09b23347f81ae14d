// What a command does, found by following its launchers and scripts down to the programs that they run.
import { memoize } from "../../base/collections.js";
import { resolve } from "../../base/paths.js";
import { lineAt } from "../../formats/lines.js";
import { parseShell, type Shell, type SimpleCommand } from "../../formats/shell.js";
import { type Inventory, onDemand } from "../inventory.js";
import { isFlag, programName } from "./calls.js";
import { launchFolder, scriptsLaunched } from "./launches.js";
import { isUnsafe, soundsLikeDropping, soundsLikeShipping } from "./safety.js";
import { type FolderScript, scriptsIn } from "./scripts.js";
import { type KnownProgram, type Toolbox, toolboxOf } from "./toolbox.js";

/** One run of a program. It has no `program` if that is not known. */
export interface Run extends Partial<KnownProgram> {
  /** From the program's name on. */
  words: readonly string[];
  folder: string;
}

export interface Effects {
  runs: Set<Run>;
  /** The scripts that it calls, at any depth, the outermost first. */
  scripts: Set<FolderScript>;
  /** It deploys, publishes, needs root or runs a download, or it cannot be parsed and so might. */
  isUnsafe: boolean;
  dropsData: boolean;
}

/** Housekeeping, which says nothing of a script's job. */
const TRIVIAL = new Set(
  `echo printf exit true false : set export unset test [ cat ls pwd which command type mkdir rm rmdir cp mv ln touch chmod
  sleep wait trap shift return local dirname basename grep sed awk tee sort tr cut head tail wc find date rimraf del-cli`.split(
    /\s+/,
  ),
);

/** These bound the work on scripts that call each other without end, or by the thousand. */
const MOST = { depth: 16, runs: 100, words: 200 };

export const followerOf: (inventory: Inventory) => Promise<Follower> = onDemand(
  async (inventory) => new Follower(inventory, await toolboxOf(inventory)),
);

/** Calls must be awaited one at a time: a script that is still being followed counts as a circle. */
export class Follower {
  readonly parse = memoize(parseShell);
  readonly #known = new Map<FolderScript | string, Map<string, Effects>>();
  #depth = 0;

  constructor(
    private readonly inventory: Inventory,
    private readonly toolbox: Toolbox,
  ) {}

  async ofText(text: string, folder: string): Promise<Effects> {
    const effects = noEffects();
    await this.#followShell(this.parse(text), folder, [], effects);
    return effects;
  }

  async ofCommand(command: SimpleCommand, folder: string): Promise<Effects> {
    const effects = noEffects();
    await this.#followCommand(command, folder, effects);
    return effects;
  }

  ofScript(script: FolderScript, args: string[] = []): Promise<Effects> {
    return this.#once(script, args, async (effects) => {
      const { byName } = await scriptsIn(this.inventory, script.folder);
      for (const name of script.needs ?? []) {
        const needed = byName.get(name)?.find(({ pkg }) => pkg === script.pkg);
        if (needed) await this.#followScript(needed, [], effects);
      }
      const shell = this.parse(script.command);
      // A task runner's recipe may be in another language, so only a manifest's script is known to be wrong.
      if (shell.errorAt !== undefined && script.pkg) this.#reportBroken(script.file, script.line(), effects);
      await this.#followShell(shell, script.folder, args, effects);
      const isVague = [...effects.runs].some(({ program }) => !program);
      effects.isUnsafe ||= isVague && soundsLikeShipping([script.name]);
      effects.dropsData ||= soundsLikeDropping([script.name]);
    });
  }

  /** `args` go to the last command, as a manager passes them on. */
  async #followShell({ commands, functions }: Shell, folder: string, args: string[], effects: Effects): Promise<void> {
    // A Set visits what is added on the way, and each function's commands once.
    const open = new Set(commands);
    for (const command of open) {
      const body = functions.get(command.words[0] ?? "");
      for (const inner of body ?? []) open.add(inner);
      if (body) continue;
      const words = command === commands.at(-1) ? [...command.words, ...args] : command.words;
      await this.#followCommand({ ...command, words }, resolve(folder, command.folder ?? ".") ?? folder, effects);
    }
  }

  async #followCommand(command: SimpleCommand, folder: string, effects: Effects): Promise<void> {
    effects.isUnsafe ||= isUnsafe(command);
    const words = command.words.slice(0, MOST.words);
    if (TRIVIAL.has(programName(words[0] ?? "")) && !words[0]?.includes("/")) return;
    if (await this.#followWords(words, folder, effects)) return;
    addRun(effects, { words, folder });
    effects.isUnsafe ||= soundsLikeShipping(words);
    effects.dropsData ||= soundsLikeDropping(words);
  }

  /** False if the words start with nothing that is known. */
  async #followWords(words: string[], folder: string, effects: Effects): Promise<boolean> {
    const known = this.toolbox.program(words);
    if (known) {
      addRun(effects, { ...known, words, folder });
      effects.isUnsafe ||= known.program.job === "deploy";
      effects.dropsData ||= known.program.job === "drop-data";
      return true;
    }
    const { launcher, rest = [] } = this.toolbox.launcher(words) ?? {};
    if (!launcher) return this.#followFile(words, folder, effects);
    const inner = launchFolder(launcher, words, folder);
    const { scripts, args } = await scriptsLaunched(this.inventory, launcher, { words, rest, folder: inner });
    for (const script of scripts) await this.#followScript(script, args, effects);
    const isStarted =
      launcher.startsPrograms &&
      (scripts.length === 0 || launcher.takesSeveral) &&
      (await this.#followStarted(rest, inner, effects));
    return scripts.length > 0 || isStarted === true;
  }

  /** Finds the program among a launcher's words. Those after a flag come last: `uv run --with pytest mypy`. */
  async #followStarted(rest: string[], folder: string, effects: Effects): Promise<boolean> {
    // Quoted commands, as in `sh -c "..."` or `concurrently "..." "..."`.
    const quoted = isFlag(rest[0]) || rest[0]?.includes(" ") ? rest.filter((word) => /^\w\S* /.test(word)) : [];
    const mayBeValue = (i: number): number => Number(isFlag(rest[i - 1]) && !/=|^--$|^-m$/.test(rest[i - 1] ?? ""));
    const starts = [...rest.keys()].filter((i) => !isFlag(rest[i])).sort((a, b) => mayBeValue(a) - mayBeValue(b));
    const first = starts.find((i) => this.#isKnown(rest.slice(i), folder));
    if (first !== undefined) return this.#followWords(rest.slice(first), folder, effects);
    for (const text of quoted)
      merge(
        effects,
        await this.#once(`${folder}\0${text}`, [], (own) => this.#followShell(this.parse(text), folder, [], own)),
      );
    return quoted.length > 0;
  }

  #isKnown(words: string[], folder: string): boolean {
    return Boolean(this.toolbox.program(words) ?? this.toolbox.launcher(words) ?? this.#fileNamed(words[0], folder));
  }

  /** A file of the repository that may be a shell script. */
  #fileNamed(word = "", folder: string): string | undefined {
    const path = /\/[^./]*$|\.(?:ba)?sh$/.test(word) ? resolve(folder, word) : undefined;
    return path && this.inventory.files.has(path) ? path : undefined;
  }

  async #followFile(words: string[], folder: string, effects: Effects): Promise<boolean> {
    const path = this.#fileNamed(words[0], folder);
    const text = path && (await this.inventory.files.text(path, "source"));
    if (!path || !text || !(path.endsWith("sh") || /^#!.{0,60}\b(?:ba|da)?sh\b/.test(text))) return false;
    const own = await this.#once(`${folder}\0${path}`, words.slice(1, 2), async (found) => {
      const shell = this.parse(text);
      if (shell.errorAt !== undefined) this.#reportBroken(path, lineAt(text, shell.errorAt), found);
      // Many scripts call the function that their first argument names.
      const commands = [...shell.commands, ...(shell.functions.get(words[1] ?? "") ?? [])];
      await this.#followShell({ ...shell, commands }, folder, [], found);
      found.isUnsafe ||= soundsLikeShipping(words.slice(0, 2));
    });
    merge(effects, own);
    return own.runs.size > 0;
  }

  async #followScript(script: FolderScript, args: string[], effects: Effects): Promise<void> {
    effects.scripts.add(script);
    merge(effects, await this.ofScript(script, args));
  }

  async #once(
    key: FolderScript | string,
    args: string[],
    follow: (effects: Effects) => Promise<void>,
  ): Promise<Effects> {
    const byArgs = this.#known.get(key) ?? new Map<string, Effects>();
    const known = byArgs.get(args.join(" "));
    if (known) return known;
    // What is too deep to follow may be anything.
    if (this.#depth >= MOST.depth || byArgs.size >= MOST.runs) return { ...noEffects(), isUnsafe: true };
    const effects = noEffects();
    this.#known.set(key, byArgs.set(args.join(" "), effects));
    this.#depth++;
    await follow(effects);
    this.#depth--;
    return effects;
  }

  #reportBroken(file: string, line: number | undefined, effects: Effects): void {
    this.inventory.files.diagnostics.add("invalid-file", file, `invalid shell${line ? ` at line ${line}` : ""}`);
    effects.isUnsafe = true;
  }
}

export function noEffects(): Effects {
  return { runs: new Set(), scripts: new Set(), isUnsafe: false, dropsData: false };
}

function addRun({ runs }: Effects, run: Run): void {
  if (runs.size < MOST.runs) runs.add(run);
}

function merge(effects: Effects, more: Effects): void {
  for (const run of more.runs) addRun(effects, run);
  for (const script of more.scripts) if (effects.scripts.size < MOST.runs) effects.scripts.add(script);
  effects.isUnsafe ||= more.isUnsafe;
  effects.dropsData ||= more.dropsData;
}
