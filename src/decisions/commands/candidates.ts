// The commands that could do a job in one folder: its scripts and tasks, the defaults, and CI's steps there.

import { append, groupBy, memoize } from "../../base/collections.js";
import { folderOf, join, resolve } from "../../base/paths.js";
import { shellWord } from "../../base/quoting.js";
import type { Job } from "../../base/terms.js";
import { type CiCall, ciCallsOf, isQuotable, needsStepOf } from "../../inventory/commands/ci-calls.js";
import { mainJobsOf, noEffects, type Run } from "../../inventory/commands/effects.js";
import { effectsOfScript } from "../../inventory/commands/follower.js";
import { harmIn } from "../../inventory/commands/harm.js";
import { forNewShell, isDeclared } from "../../inventory/commands/providers.js";
import { type FolderScript, scriptsIn } from "../../inventory/commands/scripts.js";
import { type Toolbox, toolboxOf } from "../../inventory/commands/toolbox.js";
import { type Inventory, onDemand } from "../../inventory/inventory.js";
import { isFlag } from "../../readers/commands/calls.js";
import { meaningOf, nameOfFile } from "../../readers/commands/names.js";
import { type Candidate, possibleJobs } from "./candidate.js";
import { defaultCandidates } from "./defaults.js";
import { easiestFirst } from "./votes.js";

/** By the job that each might do. None has been judged yet, so some may be harmful. */
export function candidatesIn(inventory: Inventory, folder: string): Promise<ReadonlyMap<Job, Candidate[]>> {
  return candidateFinder(inventory)(folder);
}

const candidateFinder = onDemand((inventory) =>
  memoize(async (folder: string) => {
    const toolbox = await toolboxOf(inventory);
    const inCi = (await ciCallsByFolder(inventory)).get(folder) ?? [];
    const written = [
      ...(await scriptCandidates(inventory, folder)),
      ...inCi.flatMap((call) => ciCandidate(inventory, call) ?? []),
    ];
    const parts = written.flatMap((whole) => partsOf(inventory, toolbox, whole));
    const byJob = new Map<Job, Candidate[]>();
    for (const candidate of [...written, ...parts, ...(await defaultCandidates(inventory, folder))])
      for (const job of possibleJobs(candidate)) append(byJob, job, candidate);
    return byJob;
  }),
);

const ciCallsByFolder = onDemand(async (inventory) => groupBy(await ciCallsOf(inventory), ({ folder }) => folder));

/** The calls in a folder whose flags a default may take over: the easiest first, and those that can be printed before the rest. */
export async function plainCiCalls(inventory: Inventory, folder: string): Promise<CiCall[]> {
  const isPlain = ({ job, step, text, effects }: CiCall): boolean =>
    !step.isConditional &&
    !effects.runs.some((run) => needsStepOf(job, run)) &&
    (text !== undefined || !(harmIn(effects) || step.variables.some(({ isSecret }) => isSecret)));
  const calls = ((await ciCallsByFolder(inventory)).get(folder) ?? []).filter(isPlain);
  return calls.sort((a, b) => Number(a.text === undefined) - Number(b.text === undefined) || easiestFirst(a, b));
}

export async function scriptCandidates(inventory: Inventory, folder: string): Promise<Candidate[]> {
  const toolbox = await toolboxOf(inventory);
  const candidates: Candidate[] = [];
  for (const script of (await scriptsIn(inventory, folder)).all) {
    const { name, call, file, line, pkg } = script;
    if (call === undefined || isInternal(script)) continue;
    const own = await effectsOfScript(inventory, script);
    // The call itself starts a program too: the manager or the task runner.
    const words = call.split(" ");
    const effects = {
      ...own,
      starts: [{ words, folder, ecosystem: toolbox.launcher(words)?.ecosystem }, ...own.starts],
    };
    const command = pkg ? call : forNewShell(inventory, toolbox, { command: call, folder, effects });
    const source = pkg ? "script" : "runner";
    const meaning = meaningOf(script.usualName ?? name);
    candidates.push({ command, folder, source, file, line, effects, name: meaning, pkg, script });
  }
  return candidates;
}

/** "_build" is a helper of other scripts, "out/test.csv" a file that make builds, and "postinstall" a manager's hook. */
function isInternal({ name, pkg }: FolderScript): boolean {
  return /^[_.]|\/.*\.\w+$/.test(name) || (pkg !== undefined && /^(?:pre|post)(?!view|ttier|-commit)/.test(name));
}

/** Undefined for a step whose text may not be printed. Its name is that of the file or script that it calls. */
export function ciCandidate(inventory: Inventory, call: CiCall): Candidate | undefined {
  const { text, folder, step, line, effects, command } = call;
  if (text === undefined || !command) return undefined;
  // The name of a file of settings does not say what the command does: `docker compose -f ci/tests.yml up`.
  const isSettings = (word: string): boolean => /\.(?:ya?ml|json|toml|xml|ini)$/.test(word);
  const file = command.words.find(
    (word) => !isFlag(word) && /\/|\.(?:ba)?sh$/.test(word) && !isSettings(word) && isOwnFile(inventory, folder, word),
  );
  const takesFile = ({ program, ecosystem, words }: Run): boolean =>
    program ? words.includes(file ?? "") : !!ecosystem && words[0] === file;
  const isFileCall = file !== undefined && !effects.starts.some(takesFile);
  const name = isFileCall ? nameOfFile(file) : effects.scripts[0]?.name;
  const meaning = name === undefined ? undefined : meaningOf(name);
  return { command: text, folder, source: "ci", file: step.file, line: () => line, effects, name: meaning, call };
}

/** A script inside another main package, such as app/build.sh, does its job for that package alone. */
function isOwnFile(inventory: Inventory, folder: string, word: string): boolean {
  const path = join(folder, word.replace(/^\.\//, ""));
  if (!inventory.files.has(path)) return false;
  const [holder] = inventory.placeOf({ folder: folderOf(path) }).holders;
  const [own] = inventory.placeOf({ folder }).holders;
  return own?.kind !== "main" || holder?.kind !== "main" || holder.path === own.path;
}

/** A script that does several jobs shows how each check is done alone: `mypy app` in a script that also lints. */
function partsOf(inventory: Inventory, toolbox: Toolbox, whole: Candidate): Candidate[] {
  const { effects, folder, source, file, line, pkg } = whole;
  if (effects.runs.length < 2 || mainJobsOf(whole).length < 2) return [];
  return effects.runs.flatMap((run) => {
    const { program, words, command: written } = run;
    const isCheck = program?.job === "typecheck" || program?.job === "lint";
    if (!isCheck || run.isElsewhere || run.folder !== folder || !written?.isPlain || !isQuotable(written)) return [];
    // Only the script would find a program that is not a dependency, or a file that it has just built.
    const isFound =
      !(run.isOnPath || run.isInOwnEnvironment) ||
      program.isStandalone ||
      isDeclared(inventory, toolbox, run, [folder]);
    const namesBuiltFile = words
      .slice(1)
      .some((word) => /^\.\/.*[^.]$/.test(word) && !inventory.files.kindOf(resolve(folder, word) ?? ""));
    if (!isFound || namesBuiltFile || words.some((word) => shellWord(word) !== word)) return [];
    const alone = { program, ecosystem: run.ecosystem, words, folder };
    const flaws = effects.flaws.filter((flaw) => flaw.words === words);
    const own = { ...noEffects(), runs: [alone], starts: [alone], flaws };
    const command = forNewShell(inventory, toolbox, { command: words.join(" "), folder, effects: own });
    return { command, folder, source, file, line, pkg, whole, effects: own };
  });
}
