// What the product is written in, where the manifests would mislead: in a language that has no reader, in code that no
// manifest claims, or in an ecosystem that mostly supports others. docs/detection.md has the rules.
import { memoize, unique } from "../base/collections.js";
import type { Catalog } from "../catalog/catalog.js";
import type { Ecosystem } from "../readers/ecosystems/ecosystem.js";
import { ECOSYSTEMS } from "../readers/ecosystems/index.js";
import { NODE } from "../readers/ecosystems/node/index.js";
import { HELPER_LANGUAGES } from "../readers/source/language-names.js";
import type { Files } from "../tree/files.js";
import { type Amount, type CodeGroup, groupCode, measureCode } from "./code-amounts.js";
import type { Package } from "./package.js";
import { isAside } from "./zones.js";

export interface Product {
  name: string;
  /** Undefined for a language that has no reader. */
  ecosystem?: Ecosystem;
  /** The other ecosystems that hold a fair part of the code. */
  partners: readonly string[];
}

/** How many times the code of the programs a supporting ecosystem needs, to be the product itself. */
const TO_OUTWEIGH = {
  applicationAtTop: 10,
  usually: 3,
  /** Where its own manifest is at the top, and the other code lies in packages below or in loose scripts. */
  fromTop: { packages: 1, looseScripts: 0.1 },
};
/** An application counts for this many characters at least, however little of it is written yet. */
const SMALLEST_APPLICATION = 5000;
/** Fewer characters than this, beside nothing but prose or data, are a helper script. */
const SMALLEST_SCRIPTS = 2000;
/** Code in scripts/ or the like counts for less, and code that a main package claims for more. */
const HELPER_WEIGHT = 0.1;
const CLAIMED_WEIGHT = 1.5;
/** Beside the product, an ecosystem with less than this share of its code only supports it. */
const PARTNER_SHARE = 0.25;
/** No file is opened where the packages have this many times more files than anything else. */
const CLEAR_MAJORITY = 5;

const ecosystemNamed = (name?: string): Ecosystem | undefined => ECOSYSTEMS.find((one) => one.name === name);

/** What the measuring showed. */
interface Survey {
  files: Files;
  packages: readonly Package[];
  amounts: ReadonlyMap<string, Amount>;
  /** The ecosystems and languages that products are usually written in, the largest first. */
  programs: readonly string[];
  /** The main packages that are more than tools. */
  applications: readonly Package[];
  sizeOf(name: string): number;
}

/** Undefined where the product is among the main packages of the usual ecosystems, or where there is none. */
export async function findProduct(
  files: Files,
  catalog: Catalog,
  packages: readonly Package[],
): Promise<Product | undefined> {
  const main = packages.filter(({ kind, ecosystem }) => kind === "main" && !ecosystem.usuallySupports);
  const mainOf = memoize((name: string | undefined) =>
    main.filter(({ ecosystem }) => ecosystem.name === name || (ecosystem.registry.isForBrowsers && name === NODE.name)),
  );
  const groups = groupCode(files, packages);
  if (isClearlyClaimed(groups, mainOf)) return undefined;

  const amounts = await measureCode(files, groups, packages);
  const sizeOf = (name: string): number => weigh(name, amounts.get(name), mainOf(name).length > 0);
  const programs = [...amounts.keys()].filter((name) => !isSupporting(name)).sort((a, b) => sizeOf(b) - sizeOf(a));
  const withCode = new Set(programs.flatMap((name) => (amounts.get(name)?.product ? mainOf(name) : [])));
  const applications = main.filter((pkg) => hasFramework(catalog, pkg) || (withCode.has(pkg) && !isOnlyTools(pkg)));
  const survey = { files, packages, amounts, programs, applications, sizeOf };

  const name = leadingSupporter(survey) ?? unclaimedProgram(survey, main.length > 0);
  if (name === undefined) return undefined;
  const partners = programs.filter((other) => (amounts.get(other)?.product ?? 0) >= PARTNER_SHARE * sizeOf(name));
  return { name, ecosystem: ecosystemNamed(name), partners };
}

/** The largest of what mostly supports, if there is so much of it that it is the product. */
function leadingSupporter({ files, packages, amounts, programs, applications, sizeOf }: Survey): string | undefined {
  const own = packages.filter(({ ecosystem, kind }) => ecosystem.usuallySupports && !isAside(kind));
  const declared = unique(own.map(({ ecosystem }) => ecosystem.name));
  const isAtTop = (name: string): boolean => own.some(({ ecosystem, path }) => ecosystem.name === name && path === ".");
  // Scripts mostly serve the infrastructure code beside them, and what lies below serves what is at the top.
  const rank = (name: string): number => sizeOf(name) * (isAtTop(name) ? 3 : 1) * (isInfrastructure(name) ? 2 : 1);
  const [name] = unique([...amounts.keys(), ...declared])
    .filter(isSupporting)
    .sort((a, b) => rank(b) - rank(a));
  if (name === undefined || !(declared.includes(name) || standsAlone(files, sizeOf(name), packages))) return undefined;
  const written = programs.reduce((sum, program) => sum + sizeOf(program), 0);
  const rivals = applications.length > 0 ? Math.max(written, SMALLEST_APPLICATION) : written;
  return sizeOf(name) >= rivals * timesNeeded(applications, isAtTop(name)) ? name : undefined;
}

/** The largest program, if no reader knows its language, or if a package of another kind would be taken for it. */
function unclaimedProgram(
  { packages, amounts, programs, applications, sizeOf }: Survey,
  hasMain: boolean,
): string | undefined {
  const [name] = programs;
  if (name === undefined || !amounts.get(name)?.product) return undefined;
  const ecosystem = ecosystemNamed(name);
  const isLarge = sizeOf(name) > SMALLEST_APPLICATION;
  if (!ecosystem) return isLarge || applications.length === 0 ? name : undefined;
  // Loose JavaScript is mostly a page's.
  if (hasMain || !isLarge || ecosystem.registry.isForBrowsers) return undefined;
  const hasOwn = packages.some((pkg) => pkg.ecosystem === ecosystem && pkg.kind === "support");
  return packages.length > 0 && !hasOwn ? name : undefined;
}

/** Terraform, Kubernetes, Ansible and the pipelines: unlike scripts, they have manifests. */
function isInfrastructure(name: string): boolean {
  const ecosystem = ecosystemNamed(name);
  return ecosystem?.usuallySupports !== undefined && ecosystem.manifests.length > 0;
}

function isSupporting(name: string): boolean {
  return ecosystemNamed(name)?.usuallySupports !== undefined || HELPER_LANGUAGES.includes(name);
}

/** A folder called deploy/ or terraform/ is just where the code of a deployment would be. */
function weigh(name: string, { product, helpers }: Amount = { product: 0, helpers: 0 }, isClaimed: boolean): number {
  return (product + helpers * (isInfrastructure(name) ? 1 : HELPER_WEIGHT)) * (isClaimed ? CLAIMED_WEIGHT : 1);
}

function timesNeeded(applications: readonly Package[], isAtTop: boolean): number {
  if (applications.some(({ path }) => path === ".")) return TO_OUTWEIGH.applicationAtTop;
  if (!isAtTop) return TO_OUTWEIGH.usually;
  return applications.length > 0 ? TO_OUTWEIGH.fromTop.packages : TO_OUTWEIGH.fromTop.looseScripts;
}

/** Scripts with no manifest are the product only if there is enough of them, and the repository is not mostly pages. */
function standsAlone(files: Files, size: number, packages: readonly Package[]): boolean {
  const pages = ["*.md", "*.mdx", "*.rst", "*.adoc", "*.tex", "*.html"].flatMap((pattern) => files.find(pattern));
  const outsideDocs = pages.filter(({ path }) => !/^(?:\.|docs?\/|[^/]+$)|readme/i.test(path)).length;
  const isAlone = packages.length === 0 && pages.length <= 1;
  return size > (isAlone ? 100 : SMALLEST_SCRIPTS) + outsideDocs * SMALLEST_SCRIPTS;
}

/** Most repositories end here. */
function isClearlyClaimed(groups: readonly CodeGroup[], mainOf: (name: string | undefined) => Package[]): boolean {
  const count = ({ files, isHelper }: CodeGroup): number => files.length * (isHelper ? HELPER_WEIGHT : 1);
  const claimed = groups.filter(({ name }) => mainOf(name).length > 0);
  const total = claimed.reduce((sum, group) => sum + count(group), 0);
  const isAtTop = claimed.some(({ name, isHelper }) => !isHelper && mainOf(name).some(({ path }) => path === "."));
  return (
    total > 0 &&
    groups.every((group) => {
      const { name, files } = group;
      const maySupport = name === undefined ? /^(?:ya?ml)?$/.test(files[0]?.extension ?? "") : isSupporting(name);
      const needed = maySupport ? (isAtTop ? TO_OUTWEIGH.applicationAtTop : 1) : 1;
      return claimed.includes(group) || count(group) * CLEAR_MAJORITY <= total * needed;
    })
  );
}

function isOnlyTools({ facts }: Package): boolean {
  const dependencies = facts?.dependencies ?? [];
  return !facts?.name && dependencies.length > 0 && dependencies.every(({ scope }) => scope === "development");
}

export function hasFramework(catalog: Catalog, { ecosystem, facts }: Package): boolean {
  return (facts?.dependencies ?? []).some(({ name, registry = ecosystem.registry }) =>
    catalog
      .matchPackage(registry, name)
      .some(({ signature }) => signature.role !== undefined && signature.role !== "STYLING"),
  );
}
