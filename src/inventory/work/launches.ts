// Which scripts a launcher's words name: `make lint test`, `pnpm --filter web test`, `turbo run build`.
import { resolve } from "../../base/paths.js";
import type { Launcher } from "../../readers/ecosystems/program.js";
import type { Inventory } from "../inventory.js";
import { fitsPattern, flagValue, hasFlag, isFlag } from "./calls.js";
import { type FolderScript, membersOf, scriptsIn } from "./scripts.js";

export interface Launch {
  scripts: FolderScript[];
  /** What is passed on to the script. */
  args: string[];
}

/** A few members show what a script does as well as all of them. */
const MOST_MEMBERS = 12;

export function launchFolder({ folderFlags = [] }: Launcher, words: readonly string[], folder: string): string {
  const written = flagValue(ownWords(words), folderFlags);
  return (written && resolve(folder, written)) || folder;
}

/** `words` is the whole command, and `rest` what follows the launcher's call. */
export async function scriptsLaunched(
  inventory: Inventory,
  launcher: Launcher,
  { words, rest, folder }: { words: readonly string[]; rest: readonly string[]; folder: string },
): Promise<Launch> {
  const { scripts: fileNames, takesSeveral, inMembers = [] } = launcher;
  if (!fileNames) return { scripts: [], args: [] };
  const folders =
    inMembers === true || hasFlag(ownWords(words), inMembers) ? memberFolders(inventory, words, folder) : [folder];

  async function named(name: string): Promise<FolderScript[]> {
    const found: FolderScript[] = [];
    for (const at of folders) {
      const { all, byName } = await scriptsIn(inventory, at);
      const fitting = isWildcard(name)
        ? all.filter((script) => fitsPattern(name.replace("**", "*"), script.name))
        : byName.get(name);
      found.push(...(fitting ?? []).filter(({ file }) => fileNames?.test(file)));
      if (found.length >= MOST_MEMBERS) break;
    }
    return found;
  }

  const scripts: FolderScript[] = [];
  // Nx writes `--target=build`.
  const plain = rest.map((word) => word.replace(/^--targets?=/, ""));
  const operands = [...plain.entries()].filter(([, word]) => !isFlag(word) && !word.includes("="));
  for (const [i, word] of operands) {
    // concurrently writes "npm:lint", and tox `-e lint,types`.
    const names = asWildcard(word.replace(/^(?:npm|pnpm|yarn|bun):/, ""));
    for (const name of names.split(",")) scripts.push(...(await named(name)));
    if (takesSeveral) continue;
    if (scripts.length > 0) return { scripts, args: passedOn(launcher, rest.slice(i + 1)) };
    if (folders[0] === folder && !isFlag(rest[i - 1])) break;
  }
  const isBare = operands.every(([i]) => launcher.folderFlags?.includes(rest[i - 1] ?? ""));
  return { scripts: isBare ? await named("default") : scripts, args: [] };
}

/** In `npm test --workspace=parser -- --bail`, the script gets only `--bail`. */
function passedOn({ inMembers }: Launcher, after: readonly string[]): string[] {
  const own = ownWords(after);
  return after
    .slice(inMembers && inMembers !== true && hasFlag(own, inMembers) ? own.length : 0)
    .filter((arg) => arg !== "--");
}

/** Where the program may stand among a launcher's words. Those after a flag come last: `uv run --with pytest mypy`. */
export function placesOfProgram(rest: readonly string[]): number[] {
  const mayBeValue = (i: number): boolean => isFlag(rest[i - 1]) && !/=|^--$|^-m$/.test(rest[i - 1] ?? "");
  const operands = [...rest.keys()].filter((i) => !isFlag(rest[i]));
  // What follows a script is that script's arguments.
  const script = operands.find((i) => !mayBeValue(i) && /\.(?:py|rb|php|[cm]?[jt]s)$/.test(rest[i] ?? ""));
  return operands.filter((i) => i <= (script ?? i)).sort((a, b) => Number(mayBeValue(a)) - Number(mayBeValue(b)));
}

/** As in `sh -c "..."` or `concurrently "..." "..."`. */
export function quotedCommands(rest: readonly string[]): string[] {
  return isFlag(rest[0]) || rest[0]?.includes(" ") ? rest.filter((word) => /^\w\S* /.test(word)) : [];
}

/** As `nx affected -t build` and `turbo run test --affected` do. */
export function takesOnlyChanges(words: readonly string[]): boolean {
  const runner = words.findIndex((word) => ["nx", "turbo", "lerna"].includes(word));
  return runner >= 0 && words.slice(runner).some((word) => /^(?:affected(?::|$)|--affected$|--since\b)/.test(word));
}

/** What follows "--" is for the script: in `npm run build -- -w`, "-w" names no workspace. */
function ownWords(words: readonly string[]): readonly string[] {
  return words.includes("--") ? words.slice(0, words.indexOf("--")) : words;
}

/** pnpm takes a regular expression, nearly always for a prefix: "/^test:/" is "test:*". */
function asWildcard(word: string): string {
  return word.replace(/^\/\^([\w:-]+)(?:\.[*+])?\/$/, "$1*");
}

/** As `run-s "lint:*"` has it. */
function isWildcard(name: string): boolean {
  return /^[\w:.-]+\*{1,2}$/.test(name);
}

/** The members that the words name, by name or by path, or else all of them. */
function memberFolders(inventory: Inventory, words: readonly string[], root: string): string[] {
  const mentioned = new Set(words.map((word) => word.replace(/^-[^=]*=|^\.\//g, "")));
  const members = membersOf(inventory, root);
  const chosen = members.filter(({ path, facts }) => mentioned.has(facts.name ?? path) || mentioned.has(path));
  return (chosen.length > 0 ? chosen : members).map(({ path }) => path);
}
