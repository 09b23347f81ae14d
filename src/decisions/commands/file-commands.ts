// The commands that test, lint or format one file.

import { unique } from "../../base/collections.js";
import { isWithin } from "../../base/paths.js";
import { shellPath } from "../../base/quoting.js";
import type { Job } from "../../base/terms.js";
import { assignments } from "../../inventory/commands/ci-calls.js";
import { type Run, runsFor } from "../../inventory/commands/effects.js";
import { effectsOfText } from "../../inventory/commands/follower.js";
import { forNewShell, isDeclared, providerOf, withLauncher } from "../../inventory/commands/providers.js";
import { packagesIn } from "../../inventory/commands/scripts.js";
import { toolboxOf } from "../../inventory/commands/toolbox.js";
import type { Inventory } from "../../inventory/inventory.js";
import { leadOf } from "../../inventory/packages/lead.js";
import type { AnalysedPackage } from "../../inventory/packages/package.js";
import { endOfCall, isFlag, keptFlags } from "../../readers/commands/calls.js";
import type { Program } from "../../readers/ecosystems/program.js";
import { firstVeto } from "../decision.js";
import { type Candidate, commandFrom } from "./candidate.js";
import { candidatesIn } from "./candidates.js";
import { SAFETY } from "./vetoes.js";

/** One run of a program, and the command that it is part of. */
export interface Way {
  run: Run;
  choice?: Candidate;
}

/** The runs by which `choice` does a job and which could be given the file at `path`, the owner's first. */
export async function waysOf(
  inventory: Inventory,
  choice: Candidate,
  job: Job,
  path: string,
  owner?: AnalysedPackage,
): Promise<Way[]> {
  return (await runsBehind(inventory, choice, job))
    .filter(({ program, folder }) => (program?.forFile ?? program?.forTests) && isWithin(folder, path))
    .sort((a, b) => Number(b.folder === owner?.path) - Number(a.folder === owner?.path))
    .map((run) => ({ run, choice }));
}

/** Whether a way's program reads such a file. */
export function takesFile({ files }: Inventory, { run }: Way, path: string, owner?: AnalysedPackage): boolean {
  return run.program?.takes?.test(files.relative(ownPackage(run, owner)?.path ?? run.folder, path)) ?? true;
}

/** The command by which a way takes just these files, from the scanned folder. None if it cannot, or might do harm. */
export async function commandOfWay(
  inventory: Inventory,
  { run, choice }: Way,
  paths: readonly string[],
  owner?: AnalysedPackage,
): Promise<string | undefined> {
  const { files } = inventory;
  const program = run.program as Program;
  const own = ownPackage(run, owner);
  const [pkg, folder] = [own ?? packageOfRun(inventory, run), own?.path ?? run.folder];
  const named = paths.map((path) => files.relative(folder, path));
  const commands: (string | undefined)[] = [];
  for (const group of program.takesSeveral || program.forTests ? [named] : named.map((one) => [one])) {
    const needed = (pkg && (await program.flagsFor?.(group, { files, folder, facts: pkg.facts }))) ?? [];
    const kept = folder === run.folder ? keptFlags(program.keeps, run.words) : [];
    const target = { files: group, flags: [...kept, ...needed], folder, pkg, run };
    const rest = [...needed, ...group.map(shellPath)].join(" ");
    const passedOn = choice && (throughScript(choice, run, rest) ?? throughDefault(choice, run, rest));
    commands.push(passedOn ?? (await directly(inventory, target)));
  }
  if (!commands.every(Boolean)) return undefined;
  const command = unique(commands).join(" && ");
  const effects = await effectsOfText(inventory, command, folder);
  return firstVeto({ candidate: { effects } }, SAFETY) ? undefined : commandFrom(".", { command, folder });
}

/** A function may need the facts of the package that holds the file, such as a Cargo member or a Maven module. */
function ownPackage({ program, ecosystem }: Run, owner?: AnalysedPackage): AnalysedPackage | undefined {
  const takesPath = typeof program?.forFile === "string" && program.forFile.endsWith(" FILE");
  return !takesPath && owner?.ecosystem.registry === ecosystem?.registry ? owner : undefined;
}

/** The command for any one test file, with the word FILE for its path from the folder in which it runs. */
export async function commandForAnyFile(inventory: Inventory, choice: Candidate): Promise<string | undefined> {
  const runs = await runsBehind(inventory, choice, "test");
  // Where the tests of two ecosystems may be meant, those of the main one are.
  const lead = (await leadOf(inventory))?.ecosystem;
  const ofLead = runs.filter(({ ecosystem }) => ecosystem === lead);
  const run = (ofLead.length > 0 ? ofLead : runs).find(({ program }) => typeof program?.forFile === "string");
  // Where it runs in several members, the command depends on the file.
  if (!run?.program || runs.some(({ folder }) => folder !== run.folder)) return undefined;
  const { program, words, folder } = run;
  const target = {
    files: ["FILE"],
    flags: keptFlags(program.keeps, words),
    folder,
    pkg: packageOfRun(inventory, run),
    run,
  };
  const command = throughScript(choice, run, "FILE") ?? (await directly(inventory, target));
  return command && commandFrom(".", { command, folder });
}

/** Where the programs of a script are not known, those of the folder's default will do. */
async function runsBehind(inventory: Inventory, choice: Candidate, job: Job): Promise<Run[]> {
  const runs = runsFor(choice, job);
  const toolbox = await toolboxOf(inventory);
  if (runs.length > 0) return runs.filter((run) => !run.isInOwnEnvironment || isDeclared(inventory, toolbox, run));
  // End-to-end tests may use the runner of the unit tests, with settings of their own.
  const asTests = job === "e2e" ? runsFor(choice, "test") : [];
  if (asTests.length > 0) return asTests;
  const defaults = (await candidatesIn(inventory, choice.folder)).get(job) ?? [];
  const ofDefaults = defaults.flatMap((one) => (one.source === "default" ? runsFor(one, job) : []));
  if (ofDefaults.length > 0 || job !== "lint") return ofDefaults;
  // With no linter, a check of the format such as `zig fmt --check` is the lint.
  return choice.effects.runs.filter(({ program }) => program?.isMinorLinter);
}

function packageOfRun(inventory: Inventory, { folder, ecosystem }: Run): AnalysedPackage | undefined {
  const folders = inventory.files.ancestors(folder);
  return folders
    .flatMap((at) => packagesIn(inventory, at))
    .find((pkg) => pkg.ecosystem.registry === ecosystem?.registry);
}

/** A script that is one call of a test runner, on no files of its own choice, passes a file on with its variables and flags. */
function throughScript({ script, pkg, command, effects }: Candidate, run: Run, file: string): string | undefined {
  const { program, words, folder } = run;
  const separator = pkg?.reader.argumentSeparator?.(pkg.facts);
  if (
    !script ||
    separator === undefined ||
    program?.job !== "test" ||
    program.note ||
    effects.runs.length > 1 ||
    !effects.runs.includes(run) ||
    folder !== script.folder
  )
    return undefined;
  const rest = words.slice(endOfCall(program.call, words));
  // These flags would measure one file against the whole, or could leave the file out.
  const isOpen =
    effects.scripts.length === 0 &&
    rest.every(isFlag) &&
    !rest.some((word) =>
      /coverage|passWithNoTests|^--?(?:only)?changed|^--shard|^--(?:selectP|p)roject|^--test\w*Pattern/i.test(word),
    );
  return isOpen && !/[&|;>]|\b(?:c8|nyc)\b/.test(script.command) ? `${command}${separator}${file}` : undefined;
}

/** A default may bring its own runner: `uv run --with pytest python -m pytest`. */
function throughDefault(
  { source, command, folder }: Candidate,
  { program, ...run }: Run,
  file: string,
): string | undefined {
  const call = typeof program?.forFile === "string" && /^(.*) FILE$/.exec(program.forFile)?.[1];
  return source === "default" && folder === run.folder && call && command.endsWith(` ${call}`)
    ? `${command} ${file}`
    : undefined;
}

interface Target {
  files: readonly string[];
  flags: string[];
  folder: string;
  pkg: AnalysedPackage | undefined;
  run: Run;
}

/** A call of the run's program itself, with the variables that its script sets for it. */
async function directly(inventory: Inventory, target: Target): Promise<string | undefined> {
  const { folder, pkg, run } = target;
  const { isStandalone, packages } = run.program as Program;
  const words = await wordsFor(inventory, target);
  if (!words) return undefined;
  const variables = words.includes(" && ") ? "" : assignments(run.command?.variables ?? []);
  // A script that calls ../node_modules/.bin/eslint does so because its own package's launcher would not find it.
  const [called = ""] = folder === run.folder ? run.words : [];
  if (called.startsWith("../") && called.includes("/.bin/"))
    return variables + words.replace(/^\S+/, () => shellPath(called));
  if (isStandalone) return variables + words;
  const [name = ""] = words.split(" ", 1);
  if (pkg) return variables + withLauncher(pkg.facts, words, providerOf(inventory, pkg, packages ?? [name]) ?? name);
  // A program of no ecosystem, such as pre-commit, may still be a dependency.
  const effects = await effectsOfText(inventory, words, folder);
  return forNewShell(inventory, await toolboxOf(inventory), { command: words, folder, effects, variables });
}

async function wordsFor(inventory: Inventory, { files, flags, folder, pkg, run }: Target): Promise<string | undefined> {
  const { forFile, forTests } = run.program as Program;
  if (typeof forFile === "string" && forFile.includes("FILE"))
    return forFile.replace("FILE", () => [...flags, ...files.map(shellPath)].join(" "));
  const place = pkg && { files: inventory.files, folder, facts: pkg.facts };
  if (forTests) return place && forTests(files, place, flags);
  const written = typeof forFile === "string" ? forFile : place && (await forFile?.(files[0] ?? "", place));
  return written && [written, ...flags].join(" ");
}
