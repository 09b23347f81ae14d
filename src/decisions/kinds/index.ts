// Takes a repository's inventory. Its packages' kinds and its main ecosystem depend on each other, so the rules for
// kinds are asked on a draft first, and once more when the ecosystem is known. Only that last answer is kept.

import { groupBy } from "../../base/collections.js";
import type { PackageKind } from "../../base/terms.js";
import { builtInCatalog } from "../../catalog/built-in.js";
import { compileGlobRules } from "../../formats/glob.js";
import { withImportedFolders } from "../../inventory/code/imported-folders.js";
import { isAside } from "../../inventory/code/zones.js";
import { Inventory, type InventoryOptions } from "../../inventory/inventory.js";
import { reportOutsideDependencies } from "../../inventory/packages/edges.js";
import { isAnalysed, type Package } from "../../inventory/packages/package.js";
import { locatePackages, withoutReplaced } from "../../readers/ecosystems/locate.js";
import { NO_OVERRIDES } from "../../readers/overrides.js";
import type { Files } from "../../tree/files.js";
import { classify, type Decision } from "../decision.js";
import type { Candidate } from "../ecosystem/candidates.js";
import { decideEcosystem } from "../ecosystem/index.js";
import { isNativeShell, kindByPath, mayBeTestSuite } from "./by-place.js";
import { findNeeded } from "./needed.js";
import { KIND_RULES } from "./rules.js";
import type { Found, Knowledge } from "./subject.js";

const decided = new WeakMap<Inventory, { known: Knowledge; ecosystem: Decision<Candidate> }>();

/** Why one of the inventory's packages has its kind. */
export function kindDecision(inventory: Inventory, { path, ecosystem }: Package): Decision<PackageKind> {
  const known = decided.get(inventory)?.known as Knowledge;
  const pkg = known.packagesAt(path).find((one) => one.ecosystem === ecosystem) as Found;
  return classify({ pkg, known }, KIND_RULES);
}

/** Why the main ecosystem is the one that it is. */
export function ecosystemDecision(inventory: Inventory): Decision<Candidate> {
  return decided.get(inventory)?.ecosystem as Decision<Candidate>;
}

export async function takeInventory(files: Files, options: Partial<InventoryOptions> = {}): Promise<Inventory> {
  const { catalog = builtInCatalog(), overrides = NO_OVERRIDES, all = false } = options;
  const forcedKind = await compileGlobRules(overrides.kinds);
  // Docs, examples and fixtures cost only their names.
  const isWanted = ({ path }: Found): boolean =>
    all || !isAside(forcedKind(path) ?? kindByPath(path)) || mayBeTestSuite(path);
  let found = withoutReplaced(await readEach(files, await locatePackages(files), isWanted));
  const byFolder = groupBy(found, ({ path }) => path);
  const known: Knowledge = { files, catalog, forcedKind, packagesAt: (path) => byFolder.get(path) ?? [] };
  const mayChange = ({ path }: Found): boolean => !forcedKind(path);

  const main = new Set(found.filter((pkg) => kindOf(pkg, known) === "main"));
  const others = found.filter((pkg) => !main.has(pkg) && mayChange(pkg));
  known.neededBy = await findNeeded(files, [...main], others);

  let ecosystem = await decideOnDraft(found, known, { catalog, overrides, all: false });
  // With no product code anywhere else, the examples are the product, or else the docs, or else the fixtures.
  for (const kind of ["example", "docs", "fixture"]) {
    if (ecosystem.value || main.size > 0 || known.lastResort) break;
    const chosen = new Set(others.filter((pkg) => kindOf(pkg, known) === kind));
    if (chosen.size === 0) continue;
    known.lastResort = chosen;
    found = await readEach(files, found, (pkg) => chosen.has(pkg));
    ecosystem = await decideOnDraft(found, known, { catalog, overrides, all: false });
  }

  known.product = ecosystem.value;
  const own = found.filter((pkg) => pkg.ecosystem === known.product?.ecosystem && !isAside(kindOf(pkg, known)));
  if (!own.some((pkg) => kindOf(pkg, known) === "main")) known.lastResort = new Set(own.filter(mayChange));
  // A product with no manifest, such as a set of shell scripts, gets a package at the root.
  for (const pkg of own.length === 0 ? await packageForScripts(files, known.product) : []) {
    found.unshift(pkg);
    byFolder.set(".", [pkg, ...known.packagesAt(".")]);
  }

  const packages = found.map((pkg) => withKind(pkg, known, all));
  const imported = known.draft?.inventory.options.imported;
  const inventory = new Inventory(files, packages, { catalog, overrides, all, imported, product: known.product });
  reportOutsideDependencies(inventory);
  decided.set(inventory, { known, ecosystem });
  return inventory;
}

function kindOf(pkg: Found, known: Knowledge): PackageKind {
  return classify({ pkg, known }, KIND_RULES).value as PackageKind;
}

/** Sets `known.draft`, from the kinds that the rules give so far. */
async function decideOnDraft(
  found: Found[],
  known: Knowledge,
  options: InventoryOptions,
): Promise<Decision<Candidate>> {
  const drafts = found.map((pkg) => withKind(pkg, known, false));
  const inventory = await withImportedFolders(new Inventory(known.files, drafts, options));
  const main = drafts.flatMap((one, i) =>
    isAnalysed(one) && one.kind === "main" ? [[found[i] as Found, one] as const] : [],
  );
  known.draft = { inventory, main: new Map(main) };
  const stillMain = main.filter(([pkg]) => kindOf(pkg, known) === "main").map(([, drafted]) => drafted);
  return decideEcosystem(inventory, new Set(stillMain));
}

function withKind(pkg: Found, known: Knowledge, all: boolean): Package {
  const kind = kindOf(pkg, known);
  const facts = all || !isAside(kind) ? pkg.facts : undefined;
  // What only deploys the product gives it no commands.
  const onlyDeploys = pkg.ecosystem.usuallySupports && pkg.ecosystem !== known.product?.ecosystem;
  const isShell = isNativeShell({ pkg, known });
  return { ...pkg, kind, isShell, facts: facts && onlyDeploys ? { ...facts, defaultCommands: {} } : facts };
}

/** Reads the chosen packages, and drops those that turn out to be no package. */
async function readEach(files: Files, all: readonly Found[], isChosen: (one: Found) => boolean): Promise<Found[]> {
  const kept: Found[] = [];
  for (const pkg of all) {
    if (isChosen(pkg)) pkg.facts ??= await pkg.reader.read(files, pkg.path);
    if (pkg.facts || !isChosen(pkg)) kept.push(pkg);
  }
  return kept;
}

async function packageForScripts(files: Files, product: Candidate | undefined): Promise<Found[]> {
  const ecosystem = product?.ecosystem;
  if (!ecosystem?.usuallySupports) return [];
  return readEach(files, [{ path: ".", ecosystem, reader: await ecosystem.load() }], () => true);
}
