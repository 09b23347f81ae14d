// Which scripts a command's words name: `make lint test`, `pnpm --filter web test`, `turbo run build`.

import { resolve } from "../../base/paths.js";
import { fitsPattern, flagValue, hasFlag, isFlag, ownWords } from "../../readers/commands/calls.js";
import type { Script } from "../../readers/ecosystems/facts.js";
import type { Launcher } from "../../readers/ecosystems/program.js";
import type { Inventory } from "../inventory.js";
import type { Run } from "./effects.js";
import { type FolderScript, membersAside, membersOf, packagesIn, scriptsIn, workspaceRootOf } from "./scripts.js";
import type { KnownLauncher, KnownProgram } from "./toolbox.js";

export interface Launch {
  scripts: FolderScript[];
  /** What is passed on to the script. */
  args: string[];
  /** Those that may run as well: a task's dependencies, or any package's where the folder is not known. */
  others: FolderScript[];
  /** It names a script that is not there, and so would fail. */
  isMissing: boolean;
}

export function launchFolder({ folderFlags = [] }: Launcher, words: readonly string[], folder: string): string {
  const written = flagValue(ownWords(words), folderFlags);
  return (written && resolve(folder, written)) || folder;
}

export async function scriptsLaunched(
  inventory: Inventory,
  { launcher, rest, ecosystem }: KnownLauncher,
  words: readonly string[],
  { folder, command }: Pick<Run, "folder" | "command">,
): Promise<Launch> {
  const { scripts: fileNames, takesSeveral, inMembers = [], needsScriptUnless, scriptsBefore } = launcher;
  if (!fileNames) return { scripts: [], args: [], others: [], isMissing: false };
  const named = (folders: readonly string[], name: string): Promise<FolderScript[]> =>
    scriptsNamed(inventory, folders, name, fileNames);
  const isRecursive = inMembers === true || hasFlag(ownWords(words), inMembers);
  const members = membersOf(inventory, folder).map(({ path }) => path);
  const folders = isRecursive ? await chosenMembers(inventory, words, folder) : [folder];

  const found: FolderScript[][] = [];
  const names: string[] = [];
  // In `turbo run format -- --write`, each member's script gets `--write`.
  let args = inMembers === true && takesSeveral ? passedOn(true, rest) : [];
  // Nx writes `--target=build`.
  const plain = (args.length > 0 ? ownWords(rest) : rest).map((word) => word.replace(/^--targets?=/, ""));
  const operands = [...plain.entries()].filter(([, word]) => !isFlag(word) && !word.includes("="));
  for (const [i, word] of operands) {
    // concurrently writes "npm:lint", and tox `-e lint,types`.
    for (const name of asWildcard(word.replace(/^(?:npm|pnpm|yarn|bun):/, "")).split(",")) {
      const fitting = await named(folders, name);
      // `nx run web:build`
      const bare = fitting.length === 0 && inMembers === true ? name.slice(name.indexOf(":") + 1) : name;
      found.push(bare === name ? fitting : await named(folders, bare));
      names.push(bare);
    }
    if (takesSeveral) continue;
    if (found.flat().length > 0) args = passedOn(isRecursive, rest.slice(i + 1));
    if (found.flat().length > 0 || (!isRecursive && !isFlag(rest[i - 1]))) break;
  }
  if (operands.every(([i]) => isFlag(rest[i - 1])) && found.flat().length === 0)
    found.push(await named(folders, "default"));

  const before = await scriptsBefore?.(inventory.files, folder, names);
  const others: FolderScript[][] = [];
  const inAll = isRecursive && folders.length === members.length ? [...names, ...(before?.inMembers ?? [])] : [];
  const aside = inAll.length > 0 ? await membersAside(inventory, folder, inAll) : [];
  for (const name of inAll) others.push(await named(aside, name));
  for (const name of before?.inMembers ?? []) others.push(await named(members, name));
  for (const name of before?.inRoot ?? []) others.push(await named([folder], name));
  const isFolderKnown = command === undefined || (command.folder !== undefined && !folder.includes("$"));
  const everywhere = isFolderKnown || !ecosystem ? [] : inventory.analysed.map(({ path }) => path);
  for (const name of names) others.push(await named(everywhere, name));

  const scripts = found.flat();
  const isSure =
    isFolderKnown && !isRecursive && command?.isLiteral && command.isPlain && packagesIn(inventory, folder).length > 0;
  const mustExist = needsScriptUnless && names.length > 0 && !hasFlag(words, needsScriptUnless);
  return { scripts, args, others: others.flat(), isMissing: Boolean(isSure && mustExist) && scripts.length === 0 };
}

/** The scripts that an install runs by itself, unless a flag switches them off. */
export async function hooksOf(
  inventory: Inventory,
  { program: { hooks = [], job }, ecosystem }: KnownProgram,
  words: readonly string[],
  folder: string,
): Promise<FolderScript[]> {
  const own = hooks.length > 0 && packagesIn(inventory, folder).find((pkg) => pkg.ecosystem === ecosystem);
  if (!own) return [];
  const off = await own.reader.withoutHooks?.({ files: inventory.files, folder, facts: own.facts });
  if (off && hasFlag(words, [off])) return [];
  const found: FolderScript[] = [];
  // An install in one member installs the whole workspace.
  const root = job === "install" ? workspaceRootOf(inventory, own) : own;
  const isHook = ({ name }: Script): boolean => hooks.includes(name);
  const withHooks = [root, ...membersOf(inventory, root.path)].filter(({ facts }) => facts.scripts?.some(isHook));
  for (const path of [...withHooks.map((pkg) => pkg.path), ...(await membersAside(inventory, root.path, hooks))]) {
    const { all } = await scriptsIn(inventory, path);
    found.push(...all.filter((script) => script.pkg?.ecosystem === ecosystem && isHook(script)));
  }
  return found;
}

async function scriptsNamed(
  inventory: Inventory,
  folders: readonly string[],
  name: string,
  fileNames: RegExp,
): Promise<FolderScript[]> {
  const found: FolderScript[] = [];
  // As `run-s "lint:*"` has it.
  const pattern = /^[\w:.-]*\*{1,2}[\w:.-]*$/.test(name) ? name.replace("**", "*") : undefined;
  for (const folder of folders) {
    const { all, byName } = await scriptsIn(inventory, folder);
    const fitting = pattern ? all.filter((script) => fitsPattern(pattern, script.name)) : byName.get(name);
    const matching = fitting ?? all.filter(({ namePattern }) => namePattern && fitsPattern(namePattern, name));
    for (const script of matching) if (fileNames.test(script.file)) found.push(script);
  }
  return found;
}

/** The members that the words name, by name or by path. All of them where they name none, or hold a pattern. */
async function chosenMembers(inventory: Inventory, words: readonly string[], root: string): Promise<string[]> {
  const members = membersOf(inventory, root);
  const mayMeanMore = words.some((word) => /[*!^{]|\.\.\.|^--(?:exclude|ignore|include-dep\w*)(?:=|$)/.test(word));
  const mentioned = new Set(mayMeanMore ? [] : words.map((word) => word.replace(/^-[^=]*=|^\.\/|:[^:]*$/g, "")));
  const chosen = members.filter(({ path, facts }) => mentioned.has(facts.name ?? path) || mentioned.has(path));
  const all = members.map(({ path }) => path);
  // In `turbo run docs`, the word may name a script as well as a member.
  for (const { path, facts } of chosen)
    if ((await scriptsNamed(inventory, all, mentioned.has(path) ? path : (facts.name ?? ""), /./)).length > 0)
      return all;
  return chosen.length > 0 ? chosen.map(({ path }) => path) : all;
}

/** In `npm test --workspace=parser -- --bail`, the script gets only `--bail`. npm also keeps `--dry-run` for itself. */
function passedOn(isRecursive: boolean, after: readonly string[]): string[] {
  return after
    .slice(isRecursive ? ownWords(after).length : 0)
    .filter((arg) => arg !== "--" && (arg !== "--dry-run" || after.includes("--")));
}

/** Where the program may stand among a launcher's words. Those after a flag come last: `uv run --with pytest mypy`. */
export function placesOfProgram(rest: readonly string[]): number[] {
  const mayBeValue = (i: number): boolean => isFlag(rest[i - 1]) && !/=|^--$|^-m$/.test(rest[i - 1] ?? "");
  const operands = [...rest.keys()].filter((i) => !isFlag(rest[i]));
  // What follows a script is that script's arguments.
  const script = operands.find((i) => !mayBeValue(i) && /\.(?:py|rb|php|[cm]?[jt]s)$|^which$/.test(rest[i] ?? ""));
  return operands.filter((i) => i <= (script ?? i)).sort((a, b) => Number(mayBeValue(a)) - Number(mayBeValue(b)));
}

/** As in `sh -c "..."` or `concurrently "..." "..."`. */
export function quotedCommands(rest: readonly string[]): string[] {
  return isFlag(rest[0]) || rest[0]?.includes(" ") ? rest.filter((word) => /^\w\S* /.test(word)) : [];
}

/** pnpm takes a regular expression, nearly always for a prefix: "/^test:/" is "test:*". */
function asWildcard(word: string): string {
  return word.replace(/^\/\^?([\w:-]+)(?:\.[*+])?\$?\/$/, "$1*");
}
