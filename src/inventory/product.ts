// What the product is written in, where the manifests would mislead: in a language that has no reader, in code that no
// manifest claims, or in an ecosystem that mostly supports others. docs/detection.md has the rules.
import { memoize, unique } from "../base/collections.js";
import type { Catalog } from "../catalog/catalog.js";
import type { Ecosystem } from "../readers/ecosystems/ecosystem.js";
import { ECOSYSTEMS } from "../readers/ecosystems/index.js";
import { NODE } from "../readers/ecosystems/node/index.js";
import { HELPER_LANGUAGES } from "../readers/source/language-names.js";
import type { Files } from "../tree/files.js";
import { isAside } from "./code/zones.js";
import { type Amount, type CodeGroup, groupCode, measureCode } from "./code-amounts.js";
import type { Package } from "./packages/package.js";

export interface Product {
  name: string;
  /** Undefined for a language that has no reader. */
  ecosystem?: Ecosystem;
  /** The other ecosystems that hold a fair part of the code. */
  partners: readonly string[];
}

/**
 * An ecosystem that usually supports others, such as Terraform or shell, is the product itself if it has this many
 * times the code of all programs.
 */
const TO_OUTWEIGH = {
  applicationAtTop: 10,
  usually: 3,
  /** Where its own manifest is at the top, and the programs are packages below it, or only loose scripts. */
  fromTop: { packages: 1, looseScripts: 0.1 },
};
/** An application counts for this many characters at least, however little of it is written yet. */
const SMALLEST_APPLICATION = 5000;
/** SQL is often generated or dumped, so no amount of it outweighs an application at the top of this many characters. */
const LARGE_APPLICATION = 100_000;
/**
 * Scripts with fewer characters than this are only helpers, even in a repository that holds nothing else but prose or
 * data.
 */
const SMALLEST_SCRIPTS = 2000;
/** Code in scripts/ or the like counts for less, and code in the language of a main package for more. */
const HELPER_WEIGHT = 0.1;
const CLAIMED_WEIGHT = 1.5;
/** Beside the product, an ecosystem with less than this share of its code only supports it. */
const PARTNER_SHARE = 0.25;
/** No file is opened where the packages have this many times more files than anything else. */
const CLEAR_MAJORITY = 5;

const ecosystemNamed = (name?: string): Ecosystem | undefined => ECOSYSTEMS.find((one) => one.name === name);

/** How much code there is in each ecosystem and language. */
interface CodeSizes {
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
  if (mainPackagesClearlyDominate(groups, mainOf)) return undefined;

  const amounts = await measureCode(files, groups, packages);
  const sizeOf = (name: string): number => weigh(name, amounts.get(name), mainOf(name).length > 0);
  const programs = [...amounts.keys()].filter((name) => !isSupporting(name)).sort((a, b) => sizeOf(b) - sizeOf(a));
  const withCode = new Set(programs.flatMap((name) => (amounts.get(name)?.product ? mainOf(name) : [])));
  const applications = main.filter((pkg) => hasFramework(catalog, pkg) || (withCode.has(pkg) && !isOnlyTools(pkg)));
  const sizes = { files, packages, amounts, programs, applications, sizeOf };

  const name = supportingEcosystemAsProduct(sizes) ?? languageWithoutPackage(sizes, main.length > 0);
  if (name === undefined) return undefined;
  const partners = programs.filter((other) => (amounts.get(other)?.product ?? 0) >= PARTNER_SHARE * sizeOf(name));
  return { name, ecosystem: ecosystemNamed(name), partners };
}

/**
 * The largest ecosystem or language of those that usually support others, if there is so much of it that it is the
 * product.
 */
function supportingEcosystemAsProduct({
  files,
  packages,
  amounts,
  programs,
  applications,
  sizeOf,
}: CodeSizes): string | undefined {
  const own = packages.filter(({ ecosystem, kind }) => ecosystem.usuallySupports && !isAside(kind));
  const declared = unique(own.map(({ ecosystem }) => ecosystem.name));
  const isAtTop = (name: string): boolean => own.some(({ ecosystem, path }) => ecosystem.name === name && path === ".");
  // Shell scripts beside Terraform usually run it, so infrastructure counts double. An ecosystem with a manifest at the
  // top counts three times.
  const rank = (name: string): number => sizeOf(name) * (isAtTop(name) ? 3 : 1) * (isInfrastructure(name) ? 2 : 1);
  const [name] = unique([...amounts.keys(), ...declared])
    .filter(isSupporting)
    .sort((a, b) => rank(b) - rank(a));
  if (name === undefined || !(declared.includes(name) || areScriptsTheProduct(files, sizeOf(name), packages)))
    return undefined;
  const written = programs.reduce((sum, program) => sum + sizeOf(program), 0);
  if (name === "SQL" && written >= LARGE_APPLICATION && applications.some(({ path }) => path === ".")) return undefined;
  const rivals = applications.length > 0 ? Math.max(written, SMALLEST_APPLICATION) : written;
  // Charts, playbooks and Terraform modules in one repository make one product.
  const parts = isInfrastructure(name) ? unique([name, ...declared]).filter(isInfrastructure) : [name];
  const size = parts.reduce((sum, part) => sum + sizeOf(part), 0);
  return size >= rivals * timesNeeded(applications, isAtTop(name)) ? name : undefined;
}

/**
 * The language with most code, if it has no reader, or if it has no package and a docs site or an example would
 * otherwise be taken for the product.
 */
function languageWithoutPackage(
  { files, packages, amounts, programs, applications, sizeOf }: CodeSizes,
  hasMain: boolean,
): string | undefined {
  const [name] = programs;
  if (name === undefined || !amounts.get(name)?.product) return undefined;
  const ecosystem = ecosystemNamed(name);
  const isLarge = sizeOf(name) > SMALLEST_APPLICATION;
  if (!ecosystem) return isLarge || applications.length === 0 ? name : undefined;
  // In a PlatformIO project, for example, the manifests beside the firmware only bring build scripts and a settings page.
  const hasUnreadBuild = ecosystem.unreadBuildFiles?.some((file) => files.pick(".", file));
  if (hasUnreadBuild && !packages.some((pkg) => pkg.ecosystem === ecosystem && pkg.kind === "main")) return name;
  // JavaScript with no package.json usually runs in a web page, so it is no sign of Node.js.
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

/**
 * Infrastructure code belongs in folders such as deploy/ and terraform/, so it counts in full there. Other code does
 * not.
 */
function weigh(name: string, { product, helpers }: Amount = { product: 0, helpers: 0 }, isClaimed: boolean): number {
  return (product + helpers * (isInfrastructure(name) ? 1 : HELPER_WEIGHT)) * (isClaimed ? CLAIMED_WEIGHT : 1);
}

function timesNeeded(applications: readonly Package[], isAtTop: boolean): number {
  if (applications.some(({ path }) => path === ".")) return TO_OUTWEIGH.applicationAtTop;
  if (!isAtTop) return TO_OUTWEIGH.usually;
  return applications.length > 0 ? TO_OUTWEIGH.fromTop.packages : TO_OUTWEIGH.fromTop.looseScripts;
}

/** Scripts with no manifest are the product only if there is enough of them, and the repository is not mostly pages. */
function areScriptsTheProduct(files: Files, size: number, packages: readonly Package[]): boolean {
  const pages = ["*.md", "*.mdx", "*.rst", "*.adoc", "*.tex", "*.html"].flatMap((pattern) => files.find(pattern));
  // Pages in hidden folders, in docs/ and at the top, and READMEs, are what any project has. Others are its content.
  const contentPages = pages.filter(({ path }) => !/^(?:\.|docs?\/|[^/]+$)|readme/i.test(path)).length;
  const isAlone = packages.length === 0 && pages.length <= 1;
  return size > (isAlone ? 100 : SMALLEST_SCRIPTS) + contentPages * SMALLEST_SCRIPTS;
}

/** Decides by counts of files alone, so that no file need be opened. It is true of most repositories. */
function mainPackagesClearlyDominate(
  groups: readonly CodeGroup[],
  mainOf: (name: string | undefined) => Package[],
): boolean {
  const count = ({ files, isHelper }: CodeGroup): number => files.length * (isHelper ? HELPER_WEIGHT : 1);
  const claimed = groups.filter(({ name }) => mainOf(name).length > 0);
  const total = claimed.reduce((sum, group) => sum + count(group), 0);
  const isAtTop = claimed.some(({ name, isHelper }) => !isHelper && mainOf(name).some(({ path }) => path === "."));
  return (
    total > 0 &&
    groups.every((group) => {
      const { name, files } = group;
      // A group with no language yet may be Kubernetes or Ansible (YAML), or shell scripts (no extension).
      const maySupport = name === undefined ? /^(?:ya?ml)?$/.test(files[0]?.extension ?? "") : isSupporting(name);
      const needed = maySupport && isAtTop ? TO_OUTWEIGH.applicationAtTop : 1;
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
