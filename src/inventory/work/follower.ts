// Finds what a command does, by following its launchers and scripts down to the programs that they run.
import { memoize } from "../../base/collections.js";
import { resolve } from "../../base/paths.js";
import { lineAt } from "../../formats/lines.js";
import { parseShell, type Shell, type SimpleCommand } from "../../formats/shell.js";
import { type Inventory, onDemand } from "../inventory.js";
import { programName } from "./calls.js";
import { addRun, type Effects, merge, noEffects, type RunPlace } from "./effects.js";
import { launchFolder, placesOfProgram, quotedCommands, scriptsLaunched, takesOnlyChanges } from "./launches.js";
import { isUnsafe, soundsLikeDropping, soundsLikeShipping } from "./safety.js";
import { type FolderScript, packagesIn, scriptsIn } from "./scripts.js";
import { type KnownProgram, type Toolbox, toolboxOf } from "./toolbox.js";

/** Housekeeping, which says nothing of a script's job. */
const TRIVIAL = new Set(
  `echo printf exit true false : set export unset test [ cat ls pwd which command type mkdir rm rmdir cp mv ln touch chmod
  sleep wait trap shift return local dirname basename grep sed awk tee sort tr cut head tail wc find date rimraf del-cli`.split(
    /\s+/,
  ),
);

/** `eslint --version` lints nothing, and `cargo fmt --help` formats nothing. */
function onlyInforms(words: readonly string[]): boolean {
  return words.length === 2
    ? /^--(?:version|help|init)$/.test(words[1] ?? "")
    : words.length === 3 && /^--(?:version|help)$/.test(words[2] ?? "");
}

/** These bound the work on scripts that call each other without end, or by the thousand. */
const MOST = { depth: 16, argumentLists: 100, words: 200 };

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
      const takesArgs = args.length > 0 && command === commands.at(-1);
      const called = takesArgs ? { ...command, words: [...command.words, ...args] } : command;
      await this.#followCommand(called, resolve(folder, command.folder ?? ".") ?? folder, effects);
    }
  }

  async #followCommand(command: SimpleCommand, folder: string, effects: Effects): Promise<void> {
    effects.isUnsafe ||= isUnsafe(command);
    const words = command.words.slice(0, MOST.words);
    effects.onlyForChanges ||= takesOnlyChanges(words);
    if (TRIVIAL.has(programName(words[0] ?? "")) && !words[0]?.includes("/")) return;
    if (onlyInforms(words)) return;
    if (await this.#followWords(words, { folder, command }, effects)) return;
    addRun(effects, { words, folder });
    effects.isUnsafe ||= soundsLikeShipping(words);
    effects.dropsData ||= soundsLikeDropping(words);
  }

  /** False if the words start with nothing that is known. */
  async #followWords(words: string[], place: RunPlace, effects: Effects): Promise<boolean> {
    const { folder } = place;
    const known = this.toolbox.program(words);
    if (known) {
      addRun(effects, { program: known.program, ecosystem: known.ecosystem, words, folder, command: place.command });
      effects.isUnsafe ||= known.program.job === "deploy";
      effects.dropsData ||= known.program.job === "drop-data";
      effects.cannotWork ||= !(await this.#worksIn(folder, known, words));
      return true;
    }
    const { launcher, rest = [] } = this.toolbox.launcher(words) ?? {};
    if (!launcher) return this.#followFile(words, folder, effects);
    const inner = launchFolder(launcher, words, folder);
    const { scripts, args } = await scriptsLaunched(this.inventory, launcher, { words, rest, folder: inner });
    for (const script of scripts) await this.#followScript(script, args, effects);
    if (!launcher.startsPrograms || (scripts.length > 0 && !launcher.takesSeveral)) return scripts.length > 0;
    const started = noEffects();
    const isStarted = await this.#followStarted(rest, { ...place, folder: inner }, started);
    if (launcher.isExtra)
      started.runs = new Set([...started.runs].map((run) => ({ ...run, hasExtraLauncher: true, command: undefined })));
    merge(effects, started);
    return scripts.length > 0 || isStarted;
  }

  async #worksIn(folder: string, { program, ecosystem }: KnownProgram, words: string[]): Promise<boolean> {
    const pkg = program.worksIn && packagesIn(this.inventory, folder).find((one) => one.ecosystem === ecosystem);
    return (pkg && program.worksIn?.({ files: this.inventory.files, folder, facts: pkg.facts }, words)) ?? true;
  }

  async #followStarted(rest: string[], place: RunPlace, effects: Effects): Promise<boolean> {
    const { folder } = place;
    const first = placesOfProgram(rest).find((i) => this.#isKnown(rest.slice(i), folder));
    if (first !== undefined) return this.#followWords(rest.slice(first), place, effects);
    const quoted = quotedCommands(rest);
    for (const text of quoted) {
      const follow = (own: Effects): Promise<void> => this.#followShell(this.parse(text), folder, [], own);
      merge(effects, await this.#once(`${folder}\0${text}`, [], follow));
    }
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
    if (this.#depth >= MOST.depth || byArgs.size >= MOST.argumentLists) return { ...noEffects(), isUnsafe: true };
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
