// The ecosystems and languages that could be the main one, each with what the rules ask about it.

import { groupBy, unique } from "../../base/collections.js";
import { isFramework } from "../../catalog/signature.js";
import { type CodeFile, codeFilesOf, FILE_SIZE, measureCode } from "../../inventory/code/sizes.js";
import { SHELL_FOLDER } from "../../inventory/code/zones.js";
import type { Inventory, Product } from "../../inventory/inventory.js";
import { type AnalysedPackage, declaredBy, declares } from "../../inventory/packages/package.js";
import { ecosystemNamed } from "../../readers/ecosystems/names.js";
import { HELPER_LANGUAGES } from "../../readers/source/language-names.js";
import { choicesForOther } from "../../readers/source/shared-extensions.js";

export interface Candidate extends Product {
  inventory: Inventory;
  /** Its packages that may be the product. Those of Terraform and its like count even in deploy/. */
  packages: readonly AnalysedPackage[];
  /** Those of them that have a framework, or that lie at the top with a name and code. */
  applications: readonly AnalysedPackage[];
  /** Estimated characters of product code. Zero if it has only a manifest. */
  size: number;
  /** Every candidate, this one too. */
  all: readonly Candidate[];
}

/** Terraform, Kubernetes, Ansible and the pipelines: unlike scripts, they have manifests. */
function isInfrastructure(name: string): boolean {
  const ecosystem = ecosystemNamed(name);
  return ecosystem?.usuallySupports !== undefined && ecosystem.manifests.length > 0;
}

/** Whether it mostly builds, deploys or queries a product that is written in something else. */
export function usuallySupports(name: string): boolean {
  return ecosystemNamed(name)?.usuallySupports !== undefined || HELPER_LANGUAGES.includes(name);
}

/** The one measure of "far less", for ecosystems and for packages. */
export function isUnderATenth(part: number, whole: number): boolean {
  return part * 10 < whole;
}

/** `main` are the packages that no rule has shown to be anything else. */
export async function findCandidates(inventory: Inventory, main: ReadonlySet<AnalysedPackage>): Promise<Candidate[]> {
  const isMobile = [...main].some(
    (pkg) => !pkg.ecosystem.buildsNativeShells && declares(inventory.catalog, pkg, "mobile"),
  );
  const isHelper = ({ isHelper, owner, file }: CodeFile): boolean =>
    isHelper || (owner ? !main.has(owner) : isMobile && SHELL_FOLDER.test(file.folder));
  const own = codeFilesOf(inventory).filter((code) => !isHelper(code));
  const owners = new Set(own.map(({ owner }) => owner));
  const programs = [...main].filter(({ ecosystem }) => !ecosystem.usuallySupports);
  const applications = programs.filter((pkg) => {
    const frameworks = declaredBy(inventory.catalog, pkg).filter(isFramework);
    if (!owners.has(pkg)) return frameworks.some(({ role }) => role !== "DATABASE");
    return frameworks.length > 0 || (pkg.path === "." && pkg.facts.name !== undefined);
  });
  const hasProgram = applications.length > 0 || programs.some((pkg) => owners.has(pkg));
  // Beside an application, YAML and shell scripts cannot be the product, so they are not opened.
  const mayCount = ({ language, file }: CodeFile): boolean =>
    applications.length === 0 || (language ? !usuallySupports(language) : !choicesForOther(file));
  const sizes = await measureUnlessAlone(inventory, own.filter(mayCount));

  // Infrastructure belongs in folders such as deploy/, and a study may have no code but its scripts/.
  const helpers = applications.length > 0 ? [] : codeFilesOf(inventory).filter(isHelper);
  const countsAsHelper = (name: string): boolean => isInfrastructure(name) || !(hasProgram || usuallySupports(name));
  const mayHelp = ({ file, language }: CodeFile): boolean =>
    !file.path.startsWith(".") && (language === undefined || countsAsHelper(language));
  for (const [name, size] of await measureCode(inventory, helpers.filter(mayHelp))) {
    if (countsAsHelper(name)) sizes.set(name, (sizes.get(name) ?? 0) + size);
  }

  const packagesOf = groupBy(inventory.analysed, ({ ecosystem }) => ecosystem.name);
  const all: Candidate[] = [];
  for (const name of unique([...packagesOf.keys(), ...sizes.keys(), inventory.overrides.ecosystem ?? []].flat())) {
    const packages = (packagesOf.get(name) ?? []).filter((pkg) => main.has(pkg) || isInfrastructure(name));
    all.push({
      name,
      ecosystem: ecosystemNamed(name),
      inventory,
      packages,
      applications: applications.filter(({ ecosystem }) => ecosystem.name === name),
      size: sizes.get(name) ?? 0,
      all,
    });
  }
  return all;
}

/** Where all code is in the language of all packages, there is nothing to compare, and no file is opened. */
async function measureUnlessAlone(inventory: Inventory, code: readonly CodeFile[]): Promise<Map<string, number>> {
  const name = inventory.analysed[0]?.ecosystem.name;
  const isAlone = name && code.length > 0 && code.every(({ language }) => language === name);
  return isAlone ? new Map([[name, code.length * FILE_SIZE.least]]) : measureCode(inventory, code);
}

export function hasUnreadBuild({ ecosystem, inventory }: Candidate): boolean {
  return inventory.files.pick(".", ...(ecosystem?.unreadBuildFiles ?? [])) !== undefined;
}
