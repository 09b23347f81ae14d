// The commands for one file, and for a package that a change affects.

import { defined } from "../../base/collections.js";
import { isWithin, nameOf, resolve } from "../../base/paths.js";
import type { Commands, Job } from "../../base/terms.js";
import { type Candidate, commandFrom, ecosystemsOf, runsInOwnEnvironment } from "../../decisions/commands/candidate.js";
import { commandOfWay, takesFile, waysOf } from "../../decisions/commands/file-commands.js";
import { type Choices, commandsFrom, packageChoices } from "../../decisions/commands/index.js";
import { afterBuild, canRun, type Subject, waysToTest } from "../../decisions/commands/test-runs.js";
import { type Run, runsFor } from "../../inventory/commands/effects.js";
import type { Inventory } from "../../inventory/inventory.js";
import { usersOf } from "../../inventory/packages/edges.js";
import type { AnalysedPackage } from "../../inventory/packages/package.js";
import { isTestFile } from "../../readers/source/file-names.js";
import { registryOf } from "./owners.js";
import { testsAround } from "./related.js";
import { subjectOf } from "./subject.js";

export async function commandsOfFile(inventory: Inventory, subject: Subject): Promise<Commands> {
  const typecheck = wholeChoice(subject, "typecheck");
  return defined({
    test: await testOfFile(inventory, subject),
    lint: await checkOfFile(inventory, subject, "lint"),
    format: await checkOfFile(inventory, subject, "format"),
    typecheck: typecheck && commandFrom(".", typecheck),
  });
}

/** A member with tests and no command for them gets that of the package above it, if that reaches them. */
export async function commandsOfPackage(inventory: Inventory, pkg: AnalysedPackage): Promise<Commands> {
  const own = await packageChoices(inventory, pkg);
  const commands = commandsFrom(".", own);
  const test = own.get("test");
  if (test) return { ...commands, test: wholeTest(test, [own]) };
  if (!testsAround(inventory, [pkg]).some(({ path }) => isWithin(pkg.path, path))) return commands;
  const { choices } = await subjectOf(inventory, pkg.facts.manifests[0] ?? pkg.path);
  const above = choices
    .map((one) => one.get("test"))
    .find(
      (one) =>
        one && runsFor(one, "test").some((run) => run.ecosystem === pkg.ecosystem && reaches(inventory, run, pkg.path)),
    );
  return above ? { ...commands, test: wholeTest(above, choices) } : commands;
}

/** A run reaches all below its folder, unless it names paths or patterns. */
function reaches({ files }: Inventory, { words, folder }: Run, member: string): boolean {
  const named = words.slice(1).flatMap((word, i) => {
    const path =
      word.startsWith("-") || /^--?(?:c|r|config|require|import)$/.test(words[i] ?? "")
        ? undefined
        : resolve(folder, word.replace(/[^/]*\*.*/, "") || ".");
    return path && files.kindOf(path) ? [path] : [];
  });
  return (named.length > 0 ? named : [folder]).some((path) => isWithin(path, member) || isWithin(member, path));
}

async function testOfFile(inventory: Inventory, subject: Subject): Promise<string | undefined> {
  const { path, holders, choices, frameworks } = subject;
  const [owner] = holders;
  for (const way of await waysToTest(inventory, subject)) {
    const command = await commandOfWay(inventory, way, [path], owner);
    if (command) return afterBuild(command, way, choices);
  }
  const whole = wholeChoice(subject, "test");
  const runs = whole ? runsFor(whole, "test") : [];
  if (whole)
    return runs.length === 0 || runs.some((run) => canRun(run, frameworks)) ? wholeTest(whole, choices) : undefined;
  // Code in a package with no tests is tried by those of a package that uses it.
  for (const user of owner && !isTest(subject) ? usersOf(inventory, owner) : []) {
    const ofUser = await packageChoices(inventory, user);
    const test = ofUser.get("test");
    if (test) return wholeTest(test, [ofUser]);
  }
  return undefined;
}

function wholeTest(choice: Candidate, choices: readonly Choices[]): string {
  const run = runsFor(choice, "test").find(({ program }) => program?.needsBuild);
  return run ? afterBuild(commandFrom(".", choice), { choice, run }, choices) : commandFrom(".", choice);
}

/** There is none if the program can be given files but not this one: ESLint has nothing to say about a PNG. */
async function checkOfFile(
  inventory: Inventory,
  subject: Subject,
  job: "lint" | "format",
): Promise<string | undefined> {
  const { path, holders, choices } = subject;
  const [owner] = holders;
  for (const choice of choices.flatMap((one) => one.get(job) ?? [])) {
    for (const way of await waysOf(inventory, choice, job, path, owner)) {
      const command = takesFile(inventory, way, path, owner) && (await commandOfWay(inventory, way, [path], owner));
      if (command) return command;
    }
  }
  const whole = wholeChoice(subject, job);
  if (!whole) return undefined;
  const patterns = runsFor(whole, job).flatMap(({ program }) => program?.takes ?? []);
  const isTaken = runsInOwnEnvironment(whole) && patterns.some((pattern) => pattern.test(path));
  return patterns.length === 0 || isTaken || inventory.files.folders.has(path) ? commandFrom(".", whole) : undefined;
}

/** The nearest command for a whole package. One that was chosen for another member of the workspace does not cover the file. */
function wholeChoice(subject: Subject, job: Job): Candidate | undefined {
  return subject.choices
    .map((choices) => choices.get(job))
    .find((one) => one && (!one.pkg || subject.holders.includes(one.pkg)) && !isForOtherLanguage(one, job, subject));
}

/** mypy says nothing of a TypeScript file, and `go test` runs no Cypress test. */
function isForOtherLanguage(choice: Candidate, job: Job, subject: Subject): boolean {
  const registry = registryOf(subject.path);
  // A package's tests may still cover its code in another language, such as a C extension or a page's script.
  if (!registry || (job === "test" && !isTest(subject))) return false;
  if (job === "lint" && checksOnlyProse(choice)) return true;
  const ecosystems = ecosystemsOf(choice, job);
  return ecosystems.length > 0 && ecosystems.every((one) => one && one.registry !== registry);
}

function isTest({ path, frameworks }: Subject): boolean {
  return frameworks ? frameworks.length > 0 : isTestFile(nameOf(path).toLowerCase());
}

/** As markdownlint and yamllint do. */
function checksOnlyProse({ effects: { runs } }: Candidate): boolean {
  return runs.length > 0 && runs.every(({ program, ecosystem }) => program?.isMinorLinter && !ecosystem);
}
