// For each file: the package that owns it, how to test and lint just it, and which packages a change to it affects.

import { defined } from "../../base/collections.js";
import { nameOf } from "../../base/paths.js";
import type { Commands, Diagnostic, Job } from "../../base/terms.js";
import type { Candidate } from "../../decisions/commands/candidate.js";
import { commandFrom, ecosystemsOf, runsInOwnEnvironment } from "../../decisions/commands/candidate.js";
import { commandForFile } from "../../decisions/commands/file-commands.js";
import type { Choices } from "../../decisions/commands/index.js";
import { commandsFrom, packageChoices, repositoryChoices } from "../../decisions/commands/index.js";
import { isTestFile } from "../../inventory/code/zones.js";
import { runsFor } from "../../inventory/commands/effects.js";
import type { Inventory } from "../../inventory/inventory.js";
import type { AnalysedPackage } from "../../inventory/packages/package.js";
import { affectedBy, holdersOf, registryOf } from "./owners.js";

/** What `stackprint for --json` prints. Every field here is kept for good. Commands are run from the repository's root. */
export interface FileCommands {
  schemaVersion: 1;
  files: { path: string; package: string | null; commands: Commands }[];
  /** The owners and all that depend on them, dependencies first. */
  affected: { path: string; ecosystem: string; commands: Commands }[];
  diagnostics: Diagnostic[];
}

export async function commandsForFiles(inventory: Inventory, paths: readonly string[]): Promise<FileCommands> {
  const files: FileCommands["files"] = [];
  for (const path of paths) {
    const holders = holdersOf(inventory, path);
    files.push({ path, package: holders[0]?.path ?? null, commands: await commandsFor(inventory, path, holders) });
  }
  const affected: FileCommands["affected"] = [];
  for (const pkg of affectedBy(inventory, paths)) {
    const commands = commandsFrom(".", await packageChoices(inventory, pkg));
    affected.push({ path: pkg.path, ecosystem: pkg.ecosystem.name, commands });
  }
  return { schemaVersion: 1, files, affected, diagnostics: inventory.diagnostics() };
}

async function commandsFor(inventory: Inventory, path: string, holders: readonly AnalysedPackage[]): Promise<Commands> {
  const [owner] = holders;
  const nearestFirst: Choices[] = [];
  for (const pkg of holders) nearestFirst.push(await packageChoices(inventory, pkg));
  if (!holders.some((pkg) => pkg.path === ".")) nearestFirst.push(await repositoryChoices(inventory));

  /** mypy says nothing of a TypeScript file, and `go test` runs no Cypress test. */
  function isForOtherLanguage(choice: Candidate, job: Job): boolean {
    const registry = registryOf(path);
    // A package's tests may still cover its code in another language, such as a C extension or a page's script.
    if (!registry || (job === "test" && !isTestFile(nameOf(path).toLowerCase()))) return false;
    if (job === "lint" && checksOnlyProse(choice)) return true;
    const ecosystems = ecosystemsOf(choice, job);
    return ecosystems.length > 0 && ecosystems.every((one) => one && one.registry !== registry);
  }

  /** The command for just this file, from the nearest package that has one. */
  async function forThisFile(job: Job): Promise<string | undefined> {
    for (const choices of nearestFirst) {
      const choice = choices.get(job);
      const command = choice && (await commandForFile(inventory, choice, job, path, owner));
      if (command) return command;
    }
    return undefined;
  }

  /**
   * The command for the whole package. With `onlyIfNoneTakesFiles`, there is none if its program can be given files but
   * not this one: ESLint has nothing to say about a PNG.
   */
  function forAllFiles(job: Job, onlyIfNoneTakesFiles = false): string | undefined {
    // A command that was chosen for another member of the workspace does not cover this file.
    const choice = nearestFirst
      .map((choices) => choices.get(job))
      .find((one) => one && (!one.pkg || holders.includes(one.pkg)) && !isForOtherLanguage(one, job));
    const takes = choice ? runsFor(choice, job).flatMap(({ program }) => program?.takes ?? []) : [];
    const skipsThisFile =
      onlyIfNoneTakesFiles &&
      choice &&
      !inventory.files.folders.has(path) &&
      takes.length > 0 &&
      !(runsInOwnEnvironment(choice) && takes.some((pattern) => pattern.test(path)));
    return choice && !skipsThisFile ? commandFrom(".", choice) : undefined;
  }

  const isEndToEnd = /(?:^|[/._-])(?:e2e|playwright|cypress|cy)[/._-]/.test(path);
  return defined({
    test: (isEndToEnd ? await forThisFile("e2e") : undefined) ?? (await forThisFile("test")) ?? forAllFiles("test"),
    lint: (await forThisFile("lint")) ?? forAllFiles("lint", true),
    format: (await forThisFile("format")) ?? forAllFiles("format", true),
    typecheck: forAllFiles("typecheck"),
  });
}

/** As markdownlint and yamllint do. */
function checksOnlyProse({ effects: { runs } }: Candidate): boolean {
  return runs.length > 0 && runs.every(({ program, ecosystem }) => program?.isMinorLinter && !ecosystem);
}
