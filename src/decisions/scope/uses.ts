// What the rules of scope ask about one clue.
import { groupBy } from "../../base/collections.js";
import { isWithin } from "../../base/paths.js";
import type { Scope } from "../../base/terms.js";
import { type Category, isDeployment, isFramework, type Signature } from "../../catalog/signature.js";
import { codeByPackage } from "../../inventory/code/sizes.js";
import { isAside, isHelperPath } from "../../inventory/code/zones.js";
import { type Inventory, onDemand } from "../../inventory/inventory.js";
import { packagesUsedBy, usersOf } from "../../inventory/packages/edges.js";
import { type AnalysedPackage, declaredBy } from "../../inventory/packages/package.js";
import type { Clue } from "../../inventory/technologies/clue.js";
import type { Declaration } from "../../readers/ecosystems/facts.js";
import { isEntryPoint } from "../../readers/source/file-names.js";
import { LANGUAGES } from "../../readers/source/languages.js";
import { isUnderATenth } from "../ecosystem/candidates.js";
import { ecosystemDecision, kindDecision } from "../kinds/index.js";

export interface Use {
  inventory: Inventory;
  clue: Clue;
  /** All the technology's clues in the same package. */
  clues: readonly Clue[];
  /** The dependencies by which the clue's package declares the technology. */
  declared: readonly Declaration[];
  /** The text of the clue's file, where that configures a host of pages. */
  text?: string;
  /** The compose files that start no container built from the repository. */
  onlyServices: ReadonlyMap<string, { isDefault: boolean }>;
  /** The scope of another technology in the same package. */
  scopeOf(signature: Signature): Scope;
  /** The strongest scope of the technology's dependencies and imports, in any package. */
  clientScope(): Scope | undefined;
}

const CHECKING: readonly Category[] = ["testing", "lint", "docs", "ci"];
const BUILDING: readonly Category[] = ["language", "build", "monorepo", "styling"];
const PAGES: readonly Category[] = ["frontend", "meta-framework", "mobile", "desktop"];

const mainPackages = onDemand(({ analysed }) => analysed.filter(({ kind }) => kind === "main"));

function declares({ catalog }: Inventory, pkg: AnalysedPackage, categories: readonly Category[]): boolean {
  return declaredBy(catalog, pkg).some(({ category }) => categories.includes(category));
}

const hasServer = onDemand((inventory) =>
  mainPackages(inventory).some((pkg) => declares(inventory, pkg, ["backend", "meta-framework", "cms"])),
);

export function isImportedByProduct({ clues }: Use): boolean {
  return clues.some(({ kind, zone }) => kind === "import" && zone === "main");
}

export function onlyChecks(use: Use): boolean {
  const { signature, owner } = use.clue;
  if (!CHECKING.includes(signature.category)) return signature.isStandIn === true;
  // A scraper is written with Playwright, and a repository that is only a docs site with its generator.
  if (signature.buildsSite) return owner?.kind !== "main" || !use.declared.some(({ scope }) => scope === "runtime");
  return !(use.declared.some(({ scope }) => scope === "runtime") && isImportedByProduct(use));
}

export function onlyPublishesDocs({ inventory, clue, text }: Use): boolean {
  if (text === undefined || (clue.owner?.kind === "main" && clue.owner.path !== ".")) return false;
  const settings = text.replace(/^\s*#.*|https?:\S+/gm, "");
  const isNamed = ({ kind, path }: { kind: string; path: string }): boolean =>
    kind === "docs" && settings.includes(path);
  const hasPages = mainPackages(inventory).some((pkg) => declares(inventory, pkg, [...PAGES, "backend"]));
  const buildsDocs =
    /\b(?:build|publish|command|base|path|folder|dir)\w*\W.{0,80}\b(?:docs?|storybook)\b|\b(?:mkdocs|sphinx|mdbook|[a-z]+doc|pkgdown)\b/i;
  return (
    inventory.packages.some(isNamed) ||
    buildsDocs.test(settings) ||
    (!hasPages && inventory.find("index.html").length === 0 && clue.signature.hostsPages === "only")
  );
}

export function onlyDeploysHelpers({ inventory, clue: { signature, file, isImage }, onlyServices }: Use): boolean {
  if (!isDeployment(signature) && !isImage) return false;
  // With no code of its own to run, a compose file of other people's images is the product.
  const startsOnlyServices = !isImage && signature.category === "container" && onlyServices.has(file);
  return isHelperPath(file)
    ? !isImage || !hasServer(inventory)
    : startsOnlyServices && mainPackages(inventory).length > 0;
}

export function onlyServesTests({ inventory, clue, onlyServices }: Use): boolean {
  if (!clue.isImage) return false;
  const compose = onlyServices.get(clue.file);
  if (clue.isForCi || isHelperPath(clue.file)) return true;
  return compose !== undefined && mainPackages(inventory).length > 0 && !(compose.isDefault && hasServer(inventory));
}

const assetPackages = onDemand((inventory) =>
  inventory.analysed.filter(
    (pkg) => pkg.kind === "support" && kindDecision(inventory, pkg).because()[0]?.rule.name === "only-builds-assets",
  ),
);

export function buildsAssets(inventory: Inventory, pkg: AnalysedPackage): boolean {
  return assetPackages(inventory).includes(pkg);
}

/** Whether what a support package or a development dependency brings ends up in the product, or builds it. */
export function isBuiltInto(use: Use): boolean {
  const { inventory, clue } = use;
  const { owner, signature } = clue;
  if (!owner || owner.ecosystem.usuallySupports || isDeployment(signature) || clue.isImage) return true;
  if (owner.kind === "support") {
    const isBesideProduct = owner.path === "." && BUILDING.includes(signature.category);
    if (!buildsAssets(inventory, owner))
      return isBesideProduct || (owner.path === "." && !clue.dependency && clue.kind !== "import");
  }
  if (signature.isCompiledIn || [...BUILDING, ...PAGES].includes(signature.category)) {
    return (
      !PAGES.includes(signature.category) || use.clues.some((one) => one.kind !== "dependency" && one.kind !== "script")
    );
  }
  // A bundler puts what the code imports into the product, so applications often declare all of it for development.
  const isBundled = owner.ecosystem.registry.isForBrowsers && (owner.kind === "support" || !owner.facts.isLibrary);
  return (
    isBundled === true &&
    use.clues.some((one) => one.kind !== "dependency" && one.kind !== "script" && one.zone !== "support")
  );
}

export function isHelperScript({ inventory, clue: { kind, owner, zone, file } }: Use): boolean {
  if (kind !== "import" && kind !== "code" && kind !== "hint" && kind !== "file-type") return false;
  const product = ecosystemDecision(inventory).value;
  // A study may have no code but its scripts/.
  const hasOtherCode = [...codeByPackage(inventory).values()].some((code) => code.some(({ isHelper }) => !isHelper));
  if (zone === "support") return hasOtherCode && (owner === undefined || (product?.applications.length ?? 0) > 0);
  const registry = LANGUAGES.get(file.slice(file.lastIndexOf(".") + 1).toLowerCase())?.registry;
  if (owner || !product || !registry || registry.isForBrowsers || registry === product.ecosystem?.registry)
    return false;
  const size = product.all.find(({ ecosystem }) => ecosystem?.registry === registry)?.size ?? 0;
  return (
    kind !== "file-type" &&
    (isUnderATenth(size, product.size) || (product.applications.length > 0 && size < product.size))
  );
}

/** The packages that extend another main package, that nothing uses and that cannot be started. */
const leaves = onDemand((inventory) => {
  const top = mainPackages(inventory).filter(({ path }) => path === ".");
  const codeOf = (pkg: AnalysedPackage) => codeByPackage(inventory).get(pkg) ?? [];
  return mainPackages(inventory).filter((pkg) => {
    const { path, facts, ecosystem } = pkg;
    if (path === "." || usersOf(inventory, pkg).some(({ kind }) => kind === "main")) return false;
    if (facts.scripts?.some(({ name }) => name === "start") || codeOf(pkg).some(({ file }) => isEntryPoint(file)))
      return false;
    if (inventory.files.pick(path, "Dockerfile") || (facts.scripts?.length && !facts.isLibrary)) return false;
    const isBelowLibrary = top.some(
      (one) => one.ecosystem === ecosystem && codeOf(one).length > 0 && isWithin(one.path, path),
    );
    return isBelowLibrary || packagesUsedBy(inventory, pkg).some(({ kind }) => !isAside(kind));
  });
});

/** For each category, the adapter packages that have a technology of it. */
const adaptersByCategory = onDemand((inventory) =>
  groupBy(
    leaves(inventory).flatMap((pkg) => declaredBy(inventory.catalog, pkg).map((signature) => ({ pkg, signature }))),
    ({ signature }) => (isFramework(signature) && signature.role === "DATABASE" ? "database" : signature.category),
  ),
);

export function isAdapter({ inventory, clue: { owner, signature } }: Use): boolean {
  if (!owner || BUILDING.includes(signature.category) || !leaves(inventory).includes(owner)) return false;
  const rivals = adaptersByCategory(inventory).get(signature.role === "DATABASE" ? "database" : signature.category);
  return rivals?.some((one) => one.pkg !== owner && one.signature !== signature) ?? false;
}
