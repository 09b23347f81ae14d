// The commands that test, lint or format one file.

import { isWithin } from "../../base/paths.js";
import { shellPath } from "../../base/quoting.js";
import type { Job } from "../../base/terms.js";
import { endOfCall, isFlag, keptFlags } from "../../inventory/commands/calls.js";
import type { Run } from "../../inventory/commands/effects.js";
import { runsFor } from "../../inventory/commands/effects.js";
import { effectsOfText } from "../../inventory/commands/follower.js";
import { forNewShell, isDeclared, providerOf, withLauncher } from "../../inventory/commands/providers.js";
import { packagesIn } from "../../inventory/commands/scripts.js";
import { toolboxOf } from "../../inventory/commands/toolbox.js";
import type { Inventory } from "../../inventory/inventory.js";
import { leadOf } from "../../inventory/packages/lead.js";
import type { AnalysedPackage } from "../../inventory/packages/package.js";
import type { Program } from "../../readers/ecosystems/program.js";
import type { Candidate } from "./candidate.js";
import { commandFrom } from "./candidate.js";
import { candidatesIn } from "./candidates.js";

/**
 * How the programs by which `choice` does a job take the file at `path` alone, from the scanned folder.
 * Undefined if none of them can.
 */
export async function commandForFile(
  inventory: Inventory,
  choice: Candidate,
  job: Job,
  path: string,
  owner?: AnalysedPackage,
): Promise<string | undefined> {
  // Of a workspace's members, the file's own comes first.
  const runs = (await runsBehind(inventory, choice, job)).sort(
    (a, b) => Number(b.folder === owner?.path) - Number(a.folder === owner?.path),
  );
  for (const run of runs) {
    const { program, words } = run;
    if (!program?.forFile || !isWithin(run.folder, path)) continue;
    // A function may need the facts of the package that holds the file, such as a Cargo member or a Maven module.
    const isOwn =
      owner && owner.ecosystem.registry === run.ecosystem?.registry && !program.forFile.toString().endsWith(" FILE");
    const pkg = isOwn ? owner : packageOfRun(inventory, run);
    const folder = isOwn ? owner.path : run.folder;
    const file = inventory.files.relative(folder, path);
    if (program.takes && !program.takes.test(file)) continue;
    const flags = folder === run.folder ? keptFlags(program.keeps, words) : [];
    const target = { file, flags, folder, pkg, programPath: folder === run.folder ? pathAbove(run) : undefined };
    const command = throughScript(choice, run, shellPath(file)) ?? (await directly(inventory, program, target));
    if (command) return commandFrom(".", { command, folder });
  }
  return undefined;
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
  const target = { file: "FILE", flags: keptFlags(program.keeps, words), folder, pkg: packageOfRun(inventory, run) };
  const command = throughScript(choice, run, "FILE") ?? (await directly(inventory, program, target));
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
  const isOpen = effects.scripts.length === 0 && rest.every(isFlag) && !rest.some((word) => word.includes("coverage"));
  return isOpen && !/[&|;>]|\b(?:c8|nyc)\b/.test(script.command) ? `${command}${separator}${file}` : undefined;
}

interface Target {
  file: string;
  flags: string[];
  folder: string;
  pkg: AnalysedPackage | undefined;
  programPath?: string;
}

/** A script that calls ../node_modules/.bin/eslint does so because its own package's launcher would not find it. */
function pathAbove({ words: [program = ""] }: Run): string | undefined {
  return program.startsWith("../") && program.includes("/.bin/") ? shellPath(program) : undefined;
}

async function directly(
  inventory: Inventory,
  { forFile, isStandalone, packages }: Program,
  { file, flags, folder, pkg, programPath }: Target,
): Promise<string | undefined> {
  const written =
    typeof forFile === "string"
      ? forFile
      : pkg && (await forFile?.(file, { files: inventory.files, folder, facts: pkg.facts }));
  if (!written) return undefined;
  const hasSlot = typeof forFile === "string" && written.includes("FILE");
  const words = hasSlot
    ? written.replace("FILE", () => [...flags, shellPath(file)].join(" "))
    : [written, ...flags].join(" ");
  if (programPath) return words.replace(/^\S+/, () => programPath);
  if (isStandalone) return words;
  // A program of no ecosystem, such as pre-commit, may still be a dependency.
  if (!pkg) {
    const effects = await effectsOfText(inventory, words, folder);
    return forNewShell(inventory, await toolboxOf(inventory), { command: words, folder, effects });
  }
  return withLauncher(pkg.facts, words, providerOf(inventory, pkg, packages ?? written.split(" ", 1)));
}
