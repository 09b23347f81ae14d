// The tests that import a source file or are named after it, and one command for just those.
import { append, memoize, unique } from "../../base/collections.js";
import { folderOf, isWithin } from "../../base/paths.js";
import { commandOfWay, type Way } from "../../decisions/commands/file-commands.js";
import { afterBuild, inTurn, type Subject, waysToTest } from "../../decisions/commands/test-runs.js";
import { type Inventory, onDemand } from "../../inventory/inventory.js";
import { usersOf } from "../../inventory/packages/edges.js";
import type { AnalysedPackage } from "../../inventory/packages/package.js";
import { LANGUAGES } from "../../readers/source/languages.js";
import type { File } from "../../tree/listing.js";
import { hasTestName, isNamedAfter, moduleNameOf, refersTo } from "./references.js";
import type { RelatedTests } from "./report.js";
import { subjectOf } from "./subject.js";

/** With more, a list helps nobody, and the package's own test command is the one to run. */
const MOST_TESTS = 50;
const TEST_FOLDER = /(?:^|\/)(?:tests?|specs?|__tests__)\/|(?:^|\/)tests?\.\w+$/;

export async function relatedTests(inventory: Inventory, subject: Subject): Promise<RelatedTests | undefined> {
  const { files } = inventory;
  const { path, holders, frameworks } = subject;
  const [owner] = holders;
  const language = LANGUAGES.get(path.slice(path.lastIndexOf(".") + 1).toLowerCase());
  const isTest = frameworks ? frameworks.length > 0 : hasTestName(path);
  if (!owner || isTest || language?.registry !== owner.ecosystem.registry || files.folders.has(path)) return undefined;

  // Tests may lie in a package of their own, as in .NET, or in the workspace's root.
  const testPackages = usersOf(inventory, owner).filter(({ kind }) => kind === "support");
  const isNameShared = (moduleCounts(inventory)(owner).get(moduleNameOf(path)) ?? 0) > 1;
  const found: string[] = [];
  for (const file of testsAround(inventory, [...holders, ...testPackages])) {
    const base = isWithin(owner.path, file.path) ? owner.path : ".";
    const [test, source] = [files.relative(base, file.path), files.relative(base, path)];
    const isOwn = base === owner.path || testPackages.some((pkg) => isWithin(pkg.path, file.path));
    const isRelated =
      (isOwn && isNamedAfter(test, source, isNameShared)) ||
      refersTo(test, await textsOf(inventory)(file.path), source, language);
    if (isRelated && file.path !== path) found.push(file.path);
  }
  return found.length <= MOST_TESTS ? commandFor(inventory, found.sort()) : undefined;
}

/** The files that may be tests, in these packages and not in others inside them. */
export function testsAround(inventory: Inventory, packages: readonly AnalysedPackage[]): File[] {
  return unique(packages.flatMap(sourcesOf(inventory))).filter(
    ({ path }) => hasTestName(path) || TEST_FOLDER.test(path),
  );
}

const sourcesOf = onDemand((inventory) =>
  memoize((pkg: AnalysedPackage): File[] => {
    const isOwn = (file: File): boolean => {
      const { holders, zone } = inventory.placeOf(file);
      return zone !== "fixture" && holders.find(({ ecosystem }) => ecosystem === pkg.ecosystem) === pkg;
    };
    const extensions = pkg.ecosystem.languages[0]?.extensions ?? [];
    return extensions.flatMap((one) =>
      inventory.files.find(`*.${one}`).filter((file) => isWithin(pkg.path, file.path) && isOwn(file)),
    );
  }),
);

const moduleCounts = onDemand((inventory) =>
  memoize((pkg: AnalysedPackage): Map<string, number> => {
    const counts = new Map<string, number>();
    for (const { path } of sourcesOf(inventory)(pkg)) {
      const name = moduleNameOf(path);
      if (!TEST_FOLDER.test(`${folderOf(path)}/`)) counts.set(name, (counts.get(name) ?? 0) + 1);
    }
    return counts;
  }),
);

/** With `--since`, many files ask about the same tests. */
const textsOf = onDemand(({ files }) => memoize((path: string) => files.glance(path)));

/** Tests that one run takes share a command. One that no run takes alone, such as a helper, is left out. */
async function commandFor(inventory: Inventory, paths: readonly string[]): Promise<RelatedTests | undefined> {
  const groups = new Map<string, { way: Way; subject: Subject }[]>();
  for (const path of paths) {
    const subject = await subjectOf(inventory, path);
    const [way] = subject.frameworks?.length === 0 ? [] : await waysToTest(inventory, subject);
    const { program, folder, words } = way?.run ?? {};
    if (way) append(groups, [subject.holders[0]?.path, program?.call, folder, words].join("\0"), { way, subject });
  }
  const related: RelatedTests[] = [];
  for (const group of groups.values()) {
    const { way, subject } = group[0] as (typeof group)[number];
    const tests = group.map((one) => one.subject.path);
    const alone = await commandOfWay(inventory, way, tests, subject.holders[0]);
    if (alone) related.push({ tests, command: afterBuild(alone, way, subject.choices) });
  }
  if (related.length === 0) return undefined;
  return {
    tests: related.flatMap(({ tests }) => tests).sort(),
    command: inTurn(unique(related.map(({ command }) => command))),
  };
}
