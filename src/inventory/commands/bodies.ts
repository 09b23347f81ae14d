// What one script, shell file or command does by itself, and which others it calls. follower.ts joins these up.

import { memoize } from "../../base/collections.js";
import { folderOf, resolve } from "../../base/paths.js";
import { shellWord } from "../../base/quoting.js";
import { lineAt } from "../../formats/lines.js";
import { commandsFor, isShellScript, parseShell, type Shell, type SimpleCommand } from "../../formats/shell.js";
import { commandsInScript, scriptAmong } from "../../readers/automation/harm/code.js";
import { indirectCommands } from "../../readers/automation/harm/indirect.js";
import { aimOf, aimOfCommand, harmInSyntax } from "../../readers/automation/harm/signs.js";
import { MAKERS, mayBeOwnScript } from "../../readers/automation/named-paths.js";
import { PAST_LIMIT } from "../../readers/automation/runners/expansion.js";
import { isFlag, programName } from "../../readers/commands/calls.js";
import { setsCi } from "../../readers/commands/variables.js";
import type { Inventory } from "../inventory.js";
import type { Flaw, Run, Setting } from "./effects.js";
import { aimOfScript } from "./harm.js";
import { hooksOf, launchFolder, placesOfProgram, quotedCommands, scriptsLaunched } from "./launches.js";
import { type FolderScript, packagesIn, scriptsIn, workplaceOf } from "./scripts.js";
import type { KnownLauncher, Toolbox } from "./toolbox.js";
import { hasSource } from "./tree-checks.js";

export interface Body {
  runs: Run[];
  starts: Run[];
  flaws: Flaw[];
  calls: Call[];
  /** The same with its harms, in each setting that it has been followed in. */
  bySetting: Record<string, Body>;
}

export interface Call {
  body(): Promise<Body>;
  setting: Setting;
  script?: FolderScript;
  /** See `Effects.hookRuns`. */
  isHook?: boolean;
}

/** Where and how the words that are being read would run. */
type Place = Omit<Run, "words">;

/** Housekeeping, which says nothing of a script's job. */
const TRIVIAL = new Set(
  `echo printf exit true false : set export unset test [ cat ls pwd which command type mkdir rm rmdir cp mv ln touch chmod
  sleep wait trap shift return local dirname basename grep sed awk tee sort tr cut head tail wc find date rimraf del-cli shx`.split(
    /\s+/,
  ),
);
/** The housekeeping that can start another program: `find . -exec ...`, `trap '...' EXIT`. */
const MAY_START_OTHERS = ["command", "trap", "find"];

/** These bound the work on a script that calls itself with ever more arguments. */
const MOST_ARGUMENT_LISTS = 1000;
const MOST_WORDS = 1000;

/** Reading a body never waits for another, so any number of them may be read at once. */
export class Bodies {
  readonly parse = memoize(parseShell);
  readonly #known = memoize((_: FolderScript | string) => new Map<string, Promise<Body>>());

  constructor(
    private readonly inventory: Inventory,
    private readonly toolbox: Toolbox,
  ) {}

  ofText(text: string, folder: string): Promise<Body> {
    return this.#once(`${folder}\0${text}`, [], (body) => this.#addShell(body, this.parse(text), { folder }, [], text));
  }

  async ofCommand(command: SimpleCommand, folder: string): Promise<Body> {
    const body: Body = { runs: [], starts: [], flaws: [], calls: [], bySetting: {} };
    await this.#addCommand(body, command, { folder });
    return body;
  }

  callOf(script: FolderScript, args: readonly string[] = [], around: Setting = {}): Call {
    const { name, folder, pkg, file, needs = [], followedBy = [], sideCommands = [] } = script;
    const read = async (body: Body): Promise<void> => {
      const { byName } = await scriptsIn(this.inventory, folder);
      for (const other of [...needs, ...followedBy]) {
        const found = byName.get(other)?.find((one) => one.pkg === pkg);
        if (found) body.calls.push(this.callOf(found));
      }
      if (script.lacks && hasSource(this.inventory)) body.flaws.push({ kind: "fails", words: [script.lacks] });
      const shell = this.parse(script.command);
      // A task runner's recipe may be in another language, so only a manifest's script is known to be wrong.
      // JSON has no comments, so people write them as scripts that start with "//".
      if (shell.errorAt !== undefined && pkg && !script.command.startsWith("//"))
        this.#reportBroken(file, script.line());
      await this.#addShell(body, shell, { folder }, args, name);
      for (const text of sideCommands) this.#addSideCommand(body, text, { folder });
    };
    const runner = this.toolbox.runnerOf(script);
    const setting = {
      aim: aimOfScript(script) ?? around.aim,
      isOnPath: pkg !== undefined || around.isOnPath,
      isElsewhere: around.isElsewhere,
      isCiSet: around.isCiSet,
      isInOwnEnvironment: runner?.hasOwnEnvironments,
    };
    return { body: () => this.#once(script, args, read), script, setting };
  }

  /** Text that is searched only for harm. It may be pieced together, so a syntax error in it is not the repository's. */
  #addSideCommand(body: Body, text: string, place: Place): void {
    const { folder, file } = place;
    const read = (own: Body): Promise<void> =>
      this.#addShell(own, { ...this.parse(text), errorAt: undefined }, { folder, file }, [], text);
    body.calls.push({ body: () => this.#once(`${folder}\0${file}\0${text}`, [], read), setting: place, isHook: true });
  }

  /** A shell file reads its `args` as "$@". A manager adds a script's to its last command. */
  async #addShell(body: Body, shell: Shell, start: Place, args: readonly string[], name: string): Promise<void> {
    const { commands, functions, errorAt } = shell;
    if (errorAt !== undefined) body.flaws.push({ kind: "unfollowed", words: [name] });
    let { aim } = start;
    // A Set visits what is added on the way, and each function's commands once.
    const open = new Set(commands);
    for (const command of open) {
      const folder = resolve(start.folder, command.folder ?? ".") ?? start.folder;
      for (const text of indirectCommands(command, shell, args))
        this.#addSideCommand(body, text, { ...start, folder, aim });
      // A function may also be handed to another command: `trap cleanup EXIT`.
      const [first = "", ...rest] = command.words;
      for (const word of first === "trap" || functions.has(first) ? [first, ...rest] : [])
        for (const one of functions.get(word) ?? []) open.add(one);
      if (functions.has(first)) continue;
      if (first === "export") aim = aimOf(command.words) ?? aim;
      const takesArgs = args.length > 0 && !start.file && command === commands.at(-1);
      const called = takesArgs ? { ...command, words: [...command.words, ...args] } : command;
      await this.#addCommand(body, called, { ...start, folder, aim });
    }
  }

  async #addCommand(body: Body, command: SimpleCommand, around: Place): Promise<void> {
    const { words, variables } = command;
    const kind = words.length > MOST_WORDS || words[0]?.includes(PAST_LIMIT) ? "unfollowed" : harmInSyntax(command);
    if (kind) body.flaws.push({ kind, words });
    if (kind === "unfollowed" || onlyInforms(words)) return;
    const place = {
      ...around,
      command,
      isCiSet: around.isCiSet || setsCi(command),
      aim: aimOf(variables.map(({ value, written }) => value ?? written.replace(/^\w+/, ""))) ?? around.aim,
    };
    const name = programName(words[0] ?? "");
    const isTrivial = TRIVIAL.has(name) && !words[0]?.includes("/") && !this.toolbox.program(words);
    if (MAKERS.includes(name)) body.starts.push({ ...place, words });
    if (!isTrivial && (await this.#addWords(body, words, place))) return;
    if (!isTrivial) body.runs.push({ ...place, words, aim: aimOfCommand(words) ?? place.aim });
    if (!isTrivial || (MAY_START_OTHERS.includes(name) && !/^-[vV]$/.test(words[1] ?? "")))
      await this.#addHidden(body, words, place);
  }

  /** False if the words start with nothing that is known. */
  async #addWords(body: Body, words: readonly string[], place: Place): Promise<boolean> {
    if (onlyInforms(words)) return true;
    if (mayBeOwnScript(words[0]) && (await this.#addFile(body, words, place))) {
      // The file may not show that it passes its words on to the tool of its name, so that call is searched for harm too.
      const direct = [programName(words[0] ?? ""), ...words.slice(1)];
      if (this.#isKnown(direct, place)) this.#addSideCommand(body, direct.map(shellWord).join(" "), place);
      return true;
    }
    const known = this.toolbox.program(words);
    const launcher = known ? undefined : this.toolbox.launcher(words);
    body.starts.push({ ...place, words, ecosystem: (known ?? launcher)?.ecosystem, program: known?.program });
    if (launcher) return this.#addLaunch(body, launcher, words, place);
    if (!known) return this.#addFile(body, words, place);
    const pkg = packagesIn(this.inventory, place.folder).find(({ ecosystem }) => ecosystem === known.ecosystem);
    const workplace = pkg && workplaceOf(this.inventory, pkg);
    const program = (workplace && (await known.program.variantIn?.(workplace, words))) ?? known.program;
    const run = { ...place, ...known, program, words, aim: aimOfCommand(words) ?? place.aim };
    body.runs.push(run);
    if (workplace && (await program.worksIn?.(workplace, words)) === false) body.flaws.push({ kind: "fails", words });
    for (const hook of await hooksOf(this.inventory, run, words, place.folder))
      body.calls.push({ ...this.callOf(hook, [], run), isHook: true });
    for (const text of (await program.sideCommands?.(this.inventory.files, place.folder, words)) ?? [])
      this.#addSideCommand(body, text, place);
    return true;
  }

  async #addLaunch(body: Body, known: KnownLauncher, words: readonly string[], around: Place): Promise<boolean> {
    const { launcher, ecosystem, rest } = known;
    const place = {
      ...around,
      folder: launchFolder(launcher, words, around.folder),
      isOnPath: around.isOnPath || ecosystem !== undefined,
      isElsewhere: around.isElsewhere || launcher.usesContainer || (launcher.isExtra && !launcher.scripts),
    };
    const { scripts, args, others, isMissing } = await scriptsLaunched(this.inventory, known, words, place);
    if (isMissing) body.flaws.push({ kind: "fails", words });
    if (words.some((word) => launcher.onlyChanges?.test(word))) body.flaws.push({ kind: "only-changes", words });
    const forScripts = { ...place, aim: aimOf(rest.filter((word) => word.includes("="))) ?? place.aim };
    for (const script of scripts) body.calls.push(this.callOf(script, args, forScripts));
    for (const script of others) body.calls.push({ ...this.callOf(script, args, forScripts), isHook: true });
    if (!launcher.startsPrograms || (scripts.length > 0 && !launcher.takesSeveral)) return scripts.length > 0;

    const first = placesOfProgram(rest).find((i) => this.#isKnown(rest.slice(i), place));
    if (first !== undefined)
      return this.#addWords(body, rest.slice(first), { ...place, aim: aimOf(rest.slice(0, first)) ?? place.aim });
    // An interpreter's string is code in its own language: `node -e "..."`.
    const isShellText = (text: string): boolean =>
      !ecosystem || !!launcher.takesSeveral || this.#isKnown(text.split(" "), place);
    const quoted = quotedCommands(rest).filter(isShellText);
    for (const text of quoted) body.calls.push({ body: () => this.ofText(text, place.folder), setting: place });
    return scripts.length > 0 || quoted.length > 0;
  }

  /** A program that is not known may start one that is: `retry 3 git push`, `$(NPM) publish`, `watch "make deploy"`. */
  async #addHidden(body: Body, words: readonly string[], place: Place): Promise<void> {
    const { folder, command } = place;
    const named = words.map((word) => word.replace(/^\$\{?(\w+)\}?$/, (_, name) => name.toLowerCase()));
    const at = named.findIndex((word, i) => (i > 0 || word !== words[0]) && this.#isKnown(named.slice(i), place));
    const setting = { ...place, aim: aimOfCommand(words) ?? place.aim };
    if (at >= 0 && command) {
      const inner = { ...command, words: named.slice(at) };
      body.calls.push({ body: () => this.ofCommand(inner, folder), setting, isHook: true });
    }
    for (const text of words.filter((word) => word.includes(" ") && this.#isKnown(word.split(" "), place)))
      this.#addSideCommand(body, text, setting);
    const script = resolve(folder, scriptAmong(words, command?.inputFile) ?? "/");
    if (!script || !this.inventory.files.has(script)) return;
    for (const text of commandsInScript(await this.inventory.files.glance(script), words))
      this.#addSideCommand(body, text, setting);
  }

  async #addFile(body: Body, words: readonly string[], place: Place): Promise<boolean> {
    const path = this.#fileNamed(words[0], place);
    if (!path) return false;
    const text = await this.inventory.files.text(path, "source");
    if (text === undefined) body.flaws.push({ kind: "unfollowed", words });
    if (!text || !isShellScript(path, text)) return false;
    const read = async (own: Body): Promise<void> => {
      const shell = this.parse(text);
      if (shell.errorAt !== undefined) this.#reportBroken(path, lineAt(text, shell.errorAt));
      const commands = commandsFor(shell, words.slice(1));
      await this.#addShell(own, { ...shell, commands }, { folder: place.folder, file: path }, words.slice(1), path);
      // Where its commands do not show what it does, its name is judged too.
      if (own.runs.some(({ program }) => !program) || own.runs.length + own.calls.length === 0)
        own.runs.push({ words: words.slice(0, 2), folder: place.folder });
    };
    body.calls.push({ body: () => this.#once(`${place.folder}\0${path}`, words.slice(1), read), setting: place });
    return true;
  }

  #isKnown(words: readonly string[], place: Place): boolean {
    return Boolean(this.toolbox.program(words) ?? this.toolbox.launcher(words) ?? this.#fileNamed(words[0], place));
  }

  /** A file of the repository that may be a shell script. A variable before its path stands for the script's own folder. */
  #fileNamed(word = "", { folder, file }: Place): string | undefined {
    if (isFlag(word) || !/\/[^./]*$|\.(?:ba|z)?sh$/.test(word)) return undefined;
    const written = word.replace(/^\$(?:\(.*\)|\{.*\}|\w+)\//, "");
    const own = file === undefined ? [] : [folderOf(file)];
    const starts = written === word ? [folder, ...own] : [...own, folder, "."];
    return starts.map((start) => resolve(start, written)).find((path) => path && this.inventory.files.has(path));
  }

  #once(key: FolderScript | string, args: readonly string[], read: (body: Body) => Promise<void>): Promise<Body> {
    const byArgs = this.#known(key);
    const known = byArgs.get(args.join(" "));
    if (known) return known;
    const body: Body = { runs: [], starts: [], flaws: [], calls: [], bySetting: {} };
    if (byArgs.size >= MOST_ARGUMENT_LISTS)
      return Promise.resolve({ ...body, flaws: [{ kind: "unfollowed", words: args }] });
    const reading = read(body).then(() => body);
    byArgs.set(args.join(" "), reading);
    return reading;
  }

  #reportBroken(file: string, line: number | undefined): void {
    this.inventory.files.diagnostics.add("invalid-file", file, `invalid shell${line ? ` at line ${line}` : ""}`);
  }
}

/** `eslint --version` lints nothing, `cargo fmt --help` formats nothing, and `bash -n` only parses. */
function onlyInforms(words: readonly string[]): boolean {
  return words.length < 4 && /^\S+ (?:--init|(?:\S+ )?--(?:version|help))$|^(?:ba)?sh -n /.test(words.join(" "));
}
