// Whether a dependency or an import is the product's.

import { groupBy, memoize } from "../../base/collections.js";
import { type Category, isDeployment, type Signature } from "../../catalog/signature.js";
import { codeByPackage, codeFilesOf } from "../../inventory/code/sizes.js";
import { type Inventory, onDemand } from "../../inventory/inventory.js";
import { isNeededAtRunTime, packagesUsedBy, usersOf } from "../../inventory/packages/edges.js";
import { type AnalysedPackage, declaredBy, declares, type Package } from "../../inventory/packages/package.js";
import { isEntryPoint, isHelperPath, isTestFile, isToolFile } from "../../readers/source/file-names.js";
import { LANGUAGES } from "../../readers/source/languages.js";
import type { File } from "../../tree/listing.js";
import { isUnderATenth } from "../ecosystem/candidates.js";
import { ecosystemDecision, kindDecision } from "../kinds/index.js";
import type { Use } from "./use.js";

const BUILDING: readonly Category[] = ["language", "build", "monorepo", "styling"];

export const assetPackages: (inventory: Inventory) => ReadonlySet<AnalysedPackage> = onDemand((inventory) => {
  const support = inventory.analysed.filter(
    ({ kind, ecosystem }) => kind === "support" && ecosystem.registry.isForBrowsers,
  );
  return new Set(
    support.filter((pkg) => kindDecision(inventory, pkg).because()[0]?.rule.name === "only-builds-assets"),
  );
});

export function isOnlyInSupportPackage({ inventory, clue }: Use): boolean {
  const { owner, signature, dependency, kind, isImage } = clue;
  if (owner?.kind !== "support" || owner.ecosystem.usuallySupports || assetPackages(inventory).has(owner)) return false;
  if (owner.path !== ".") return !isImage && !isDeployment(signature);
  // The settings at the top are the whole repository's, and the compilers there build the product.
  return (dependency !== undefined || kind === "import") && !BUILDING.includes(signature.category);
}

/** Whether a development dependency builds the product, or ends up in it. */
export function isBuiltIn({ clue: { owner, signature }, clues, declared }: Use): boolean {
  if (signature.isCompiledIn || isDeployment(signature) || BUILDING.includes(signature.category)) return true;
  const drawsScreens = ["frontend", "meta-framework", "mobile", "desktop"].includes(signature.category);
  if ((drawsScreens || signature.role) && declared.some(({ name }) => /^plugin:|:sbt-/.test(name))) return true;
  const isUsed = clues.some(
    ({ kind, zone }) => !["dependency", "script", "implication"].includes(kind) && zone !== "support",
  );
  // A bundler puts what the code imports into the product, so applications often declare all of it for development.
  if (owner?.ecosystem.registry.isForBrowsers && !(owner.facts.isLibrary && owner.kind === "main")) {
    return isUsed || drawsScreens;
  }
  return isUsed && (owner?.ecosystem.developmentImports === "provided" || (drawsScreens && !!signature.role));
}

const hasProductCode = onDemand((inventory) => codeFilesOf(inventory).some(({ isHelper }) => !isHelper));

export function writesNoProductCode({ inventory, clue: { signature }, clues }: Use): boolean {
  if (!signature.sources || !hasProductCode(inventory)) return false;
  // A bundler or a linter may call the compiler itself.
  if (clues.some(({ kind, zone }) => kind === "import" && zone === "main")) return false;
  return !signature.sources.some(isProductCode(inventory));
}

/** Whether any product code fits a pattern such as "*.ts". */
const isProductCode = onDemand((inventory) => {
  const isProduct = (file: File): boolean => {
    const { zone, holders } = inventory.placeOf(file);
    return zone === "main" && !isTestFile(file.name) && !isToolFile(file) && !isHelperPath(`${holders[0]?.path}/`);
  };
  return memoize((pattern: string) => inventory.files.find(pattern).some(isProduct));
});

export function isHelperScript({ inventory, clue: { kind, owner, zone, file } }: Use): boolean {
  const product = ecosystemDecision(inventory).value;
  if (!product || !["import", "code", "hint", "file-type"].includes(kind)) return false;
  const isApplication = product.applications.length > 0;
  // A study may have no code but its scripts/.
  if (zone === "support") return hasProductCode(inventory) && (owner === undefined || isApplication);
  const registry = LANGUAGES.get(file.slice(file.lastIndexOf(".") + 1).toLowerCase())?.registry;
  if (owner || !registry || registry.isForBrowsers || registry === product.ecosystem?.registry) return false;
  const size = product.all.find(({ ecosystem }) => ecosystem?.registry === registry)?.size ?? 0;
  return isApplication || isUnderATenth(size, product.size);
}

export function standsInForServer({ inventory, clue: { signature }, clues, declared, ...use }: Use): boolean {
  const servers = signature.standsInFor?.flatMap((id) => inventory.catalog.byId(id) ?? []) ?? [];
  const scopeOf = declared.length > 0 ? use.scopeOf : use.clientScope;
  return servers.some((one) => scopeOf(one) === "product") && !clues.some(({ kind }) => kind === "import");
}

/** It extends a library of the repository, and no main package uses it or can start it. */
function mayBeAdapter(inventory: Inventory, pkg: AnalysedPackage): boolean {
  const { path, facts, ecosystem } = pkg;
  const code = codeByPackage(inventory);
  if (path === "." || isNeededAtRunTime(inventory, pkg)) return false;
  if (inventory.files.pick(path, "Dockerfile") || code.get(pkg)?.some(({ file }) => isEntryPoint(file))) return false;
  if (facts.scripts?.some(({ name }) => name === "start" || !facts.isLibrary)) return false;
  const top = inventory.placeOf({ folder: "." }).holders.find((one) => one.ecosystem === ecosystem);
  return (top !== undefined && code.has(top)) || packagesUsedBy(inventory, pkg).length > 0;
}

/** Databases and ORMs are rivals of one another. */
const fieldOf = ({ role, category }: Signature): string => role ?? category;

const adaptersByField = onDemand((inventory) => {
  const adapters = inventory.main.filter((pkg) => mayBeAdapter(inventory, pkg));
  const all = adapters.flatMap((pkg) => declaredBy(inventory.catalog, pkg).map((signature) => ({ pkg, signature })));
  return groupBy(all, ({ signature }) => fieldOf(signature));
});

/** Only packages that are named for the technology bring it, as ferry-spring-boot-starter does, and they extend others. */
function isIntegration(inventory: Inventory, owner: AnalysedPackage, { id }: Signature): boolean {
  const isNamed = ({ path }: Package): boolean =>
    path.split(/[-_./]/).some((word) => word.toLowerCase().startsWith(id.replace(/-.*/, "")));
  const users = isNamed(owner) ? usersOf(inventory, owner).filter(({ kind }) => kind === "main") : [];
  const tops = users.length > 0 ? users : [owner];
  const extendsOthers = (pkg: AnalysedPackage): boolean => !packagesUsedBy(inventory, pkg).every(isNamed);
  return tops.every((pkg) => isNamed(pkg) && mayBeAdapter(inventory, pkg)) && [owner, ...tops].some(extendsOthers);
}

export function isOneAdapterOfSeveral({ inventory, clue: { owner, signature } }: Use): boolean {
  if (BUILDING.includes(signature.category) || signature.category === "library") return false;
  if (owner && !isDeployment(signature) && isIntegration(inventory, owner, signature)) return true;
  // With a server of its own, a package that has a database is a service.
  if (signature.category !== "backend" && owner && declares(inventory.catalog, owner, "backend")) return false;
  const field = adaptersByField(inventory).get(fieldOf(signature)) ?? [];
  return (
    field.some(({ pkg }) => pkg === owner) && field.some((one) => one.pkg !== owner && one.signature !== signature)
  );
}
