// For each file: the package that owns it, how to test and lint just it, and which packages a change to it affects.
import { defined } from "../../base/collections.js";
import type { Commands, Diagnostic, Job } from "../../base/terms.js";
import type { Inventory } from "../../inventory/inventory.js";
import type { AnalysedPackage } from "../../inventory/package.js";
import { type Choices, commandFrom, commandsFrom, packageChoices } from "../../inventory/work/choose.js";
import { commandForFile } from "../../inventory/work/file-commands.js";
import { repositoryChoices } from "../../inventory/work/repository.js";
import { runsFor } from "../../inventory/work/score.js";
import { affectedBy, holdersOf } from "./owners.js";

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

  async function alone(job: Job): Promise<string | undefined> {
    for (const choices of nearestFirst) {
      const choice = choices.get(job);
      const command = choice && (await commandForFile(inventory, choice, job, path, owner));
      if (command) return command;
    }
    return undefined;
  }

  /** The command for all files. `takesNone` leaves out one whose programs would take a file, but not this one. */
  function whole(job: Job, takesNone = false): string | undefined {
    // What a package above runs for its other members says nothing of this one.
    const choice = nearestFirst
      .map((choices) => choices.get(job))
      .find((one) => one && (!one.pkg || holders.includes(one.pkg)));
    const isPicky =
      takesNone &&
      choice &&
      !inventory.files.folders.has(path) &&
      runsFor(choice, job).some(({ program }) => program?.takes);
    return choice && !isPicky ? commandFrom(".", choice) : undefined;
  }

  const isEndToEnd = /(?:^|[/._-])(?:e2e|playwright|cypress|cy)[/._-]/.test(path);
  return defined({
    test: (isEndToEnd ? await alone("e2e") : undefined) ?? (await alone("test")) ?? whole("test"),
    lint: (await alone("lint")) ?? whole("lint", true),
    format: (await alone("format")) ?? whole("format", true),
    typecheck: whole("typecheck"),
  });
}
