// Which run takes a test file. A wrong one often passes, having run nothing.
import { memoize } from "../../base/collections.js";
import { type Run, runsFor } from "../../inventory/commands/effects.js";
import { providerOf } from "../../inventory/commands/providers.js";
import { takesBuiltFiles } from "../../inventory/commands/tree-checks.js";
import { type Inventory, onDemand } from "../../inventory/inventory.js";
import type { AnalysedPackage } from "../../inventory/packages/package.js";
import { wordsOfName } from "../../readers/commands/names.js";
import { type Candidate, commandFrom } from "./candidate.js";
import { candidatesIn } from "./candidates.js";
import { takesFile, type Way, waysOf } from "./file-commands.js";
import type { Choices } from "./index.js";
import { canBeOffered } from "./vetoes.js";

/** A file, with the packages that hold it and their commands, nearest first. */
export interface Subject {
  path: string;
  holders: readonly AnalysedPackage[];
  choices: readonly Choices[];
  /** As `Tools.frameworksOf` gives them. */
  frameworks: readonly string[] | undefined;
}

/** The ways to run a file alone, best first: a script for its suite, the chosen commands, other scripts, the bare runner. */
export async function waysToTest(inventory: Inventory, subject: Subject): Promise<Way[]> {
  const { path, holders, choices, frameworks } = subject;
  const [owner] = holders;
  const words = wordsOfName(path);
  const isEndToEnd = words.some((word) => /^(?:e2e|playwright|cypress|cy)$/.test(word));
  const ways = async (candidates: readonly (Candidate | undefined)[], job: "test" | "e2e"): Promise<Way[]> =>
    (await Promise.all(candidates.map((one) => (one ? waysOf(inventory, one, job, path, owner) : [])))).flat();
  const chosen = (job: "test" | "e2e"): Promise<Way[]> =>
    ways(
      choices.map((one) => one.get(job)),
      job,
    );
  // Go and Cargo can narrow the tests for a source file too, if its own package has any.
  if (frameworks?.length === 0) {
    const own = choices[0]?.has("test") ? await chosen("test") : [];
    return own.filter((way) => way.run.program?.forTests && takesFile(inventory, way, path, owner));
  }
  const others: Way[] = [];
  for (const pkg of holders) {
    for (const job of ["test", "e2e"] as const) {
      others.push(...(await ways((await testScriptsOf(inventory)(pkg)).get(job) ?? [], job)));
    }
  }
  // "test:integration" has the settings for test/integration/a.test.js.
  const isForItsSuite = ({ choice }: Way): boolean =>
    wordsOfName(choice?.script?.name ?? "").some(
      (word) => !/^(?:tests?|specs?|run|[jt]s|py)$/.test(word) && words.includes(word),
    );
  const all = [
    ...others.filter(isForItsSuite),
    ...(isEndToEnd ? await chosen("e2e") : []),
    ...(await chosen("test")),
    ...(frameworks ? [...(await chosen("e2e")), ...others, ...bareRunners(inventory, subject)] : []),
  ];
  // A file that imports its runner needs no usual name. A run on compiled tests cannot be given their source.
  const isNamed = frameworks !== undefined && !frameworks.includes("other");
  return all.filter(
    (way) =>
      canRun(way.run, frameworks) &&
      (isNamed || takesFile(inventory, way, path, owner)) &&
      !(inventory.files.has(path) && takesBuiltFiles(inventory, way.run)),
  );
}

/** By job, the scripts of a package that test and may be offered, chosen or not. */
const testScriptsOf = onDemand((inventory) =>
  memoize(async ({ path }: AnalysedPackage): Promise<Map<string, Candidate[]>> => {
    const all = await candidatesIn(inventory, path);
    const isOffered = ({ script, effects }: Candidate): boolean =>
      script !== undefined && canBeOffered(inventory, effects);
    return new Map((["test", "e2e"] as const).map((job) => [job, all.get(job)?.filter(isOffered) ?? []]));
  }),
);

export function canRun({ program }: Run, frameworks: Subject["frameworks"]): boolean {
  return !frameworks?.length || frameworks.includes(program?.framework ?? "other");
}

/** The file's own framework, where the toolchain or a dependency brings it and no script calls it. */
function bareRunners(inventory: Inventory, { holders, frameworks = [] }: Subject): Way[] {
  return holders.flatMap((pkg) =>
    (pkg.reader.programs ?? []).flatMap((program) => {
      const names = program.packages ?? program.call.split(/[ |]/, 1);
      const isInstalled =
        pkg.ecosystem.toolchains.some(({ id }) => names.includes(id)) || providerOf(inventory, pkg, names);
      const fits = program.framework === frameworks[0] && program.forFile && !program.note && isInstalled;
      return fits ? [{ run: { program, ecosystem: pkg.ecosystem, words: [], folder: pkg.path } }] : [];
    }),
  );
}

/**
 * `command` with a build before it, where it would otherwise test what was built before the change. That is so for a runner
 * such as ctest, and for one call out of a script that builds first. If no command makes that build alone, the script is given.
 */
export function afterBuild(command: string, { choice, run }: Way, choices: readonly Choices[]): string {
  const whole = choice && commandFrom(".", choice);
  const built = [...(choice?.effects.runs ?? []), ...(choice?.effects.hookRuns ?? [])].find(
    ({ program }) => program?.job === "build",
  );
  // A runner that takes names, as Go's and Cargo's do, builds for itself.
  if (built ? command.startsWith(whole ?? "") || run.program?.forTests : !run.program?.needsBuild) return command;
  const rebuild = built?.words.join(" ") ?? run.program?.rebuild?.(run.words);
  const isSame = ({ words, folder }: Run): boolean =>
    !rebuild || (words.join(" ") === rebuild && folder === (built ?? run).folder);
  const build = choices.map((one) => one.get("build")).find((one) => one && runsFor(one, "build").some(isSame));
  if (build) return inTurn([commandFrom(".", build), command]);
  if (built) return whole ?? command;
  return rebuild ? inTurn([commandFrom(".", { command: rebuild, folder: run.folder }), command]) : command;
}

/** Commands from the scanned folder, as one. */
export function inTurn(commands: readonly string[]): string {
  return commands
    .map((one, i) => (i < commands.length - 1 && /(?:^|&& )cd /.test(one) ? `(${one})` : one))
    .join(" && ");
}
