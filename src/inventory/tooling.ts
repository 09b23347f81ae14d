// A manifest that only builds another package's assets, or brings a linter or a release tool, is no product.
import { append, groupBy } from "../base/collections.js";
import { nameOf } from "../base/paths.js";
import type { Category } from "../catalog/signature.js";
import type { Dependency } from "../readers/ecosystems/facts.js";
import { LANGUAGES } from "../readers/source/languages.js";
import type { File } from "../tree/listing.js";
import { isTestFile } from "./code/zones.js";
import type { Inventory } from "./inventory.js";
import { categoriesOf } from "./kinds.js";
import { languageFolders } from "./language-folders.js";
import type { AnalysedPackage } from "./packages/package.js";

const TOOL_CATEGORIES: readonly Category[] = ["lint", "docs", "testing", "build", "language"];
/** A style sheet's compiler makes no script into a product either. */
const CHECKING_CATEGORIES: readonly Category[] = ["lint", "testing", "styling"];
const APP_CATEGORIES: readonly Category[] = ["backend", "meta-framework", "mobile", "desktop"];

/** Words in the names of such tools and of their plugins, most of which the catalogue leaves out. */
const TOOL_WORDS = new Set(
  `changelog changesets codespell commit commitizen cspell cz danger husky lefthook mkdocs prettier release rubocop
  sphinx twine`.split(/\s+/),
);

/** The last word in the name of a folder where a server keeps its pages' scripts and styles, such as web_assets. */
const ASSET_WORDS = [
  "assets",
  "static",
  "resources",
  "public",
  "javascript",
  "javascripts",
  "js",
  "css",
  "scss",
  "styles",
  "templates",
  "theme",
  "themes",
];

/** Source files that configure a tool, and so are not product code: .eslintrc.js, vite.config.ts, gulpfile.js. */
const TOOL_SCRIPT = /^\.|\.(?:config|conf|mix)\.|^(?:gulpfile|gruntfile|dangerfile|noxfile|webpack)\./;

const FILES_OF_A_PRODUCT = 20;

type CodeOf = (pkg: AnalysedPackage) => File[];

/** Makes such packages `support`, unless no main package would be left. */
export function demoteTooling(inventory: Inventory): void {
  const main = inventory.analysed.filter(({ kind }) => kind === "main");
  if (main.length < 2) return;
  const workspaces = groupBy(
    inventory.analysed,
    ({ ecosystem, facts, path }) => `${ecosystem.name} ${facts.workspace ?? path}`,
  );
  // Only a package outside any workspace is judged here, since a workspace's root and members are parts of one product.
  const alone = new Set([...workspaces.values()].filter((members) => members.length === 1).flat());
  let code: ReturnType<typeof productCode> | undefined;
  const codeOf: CodeOf = (pkg) => {
    code ??= productCode(inventory);
    return code.get(pkg) ?? [];
  };
  let sources: Map<string | undefined, File[]> | undefined;
  // In any language, and without those of the packages further down.
  const sourcesAt = (path: string): File[] => {
    sources ??= groupBy(
      inventory.sources(({ zone }) => zone === "main"),
      (file) => inventory.placeOf(file).holders[0]?.path,
    );
    return sources.get(path) ?? [];
  };
  const tooling = main.filter(
    (pkg) =>
      alone.has(pkg) &&
      !(pkg.isKindForced || pkg.isNeeded) &&
      (onlyBuildsAssets(inventory, pkg, codeOf) ||
        onlyBringsTools(inventory, pkg, codeOf, main) ||
        onlyChecksPages(inventory, pkg, codeOf, main) ||
        onlyPublishes(pkg, codeOf, sourcesAt) ||
        isOneOffScript(inventory, pkg, codeOf)),
  );
  if (tooling.length < main.length) for (const pkg of tooling) pkg.kind = "support";
}

/** The package.json of a Rails, Laravel, Django or Phoenix app. */
function onlyBuildsAssets(inventory: Inventory, pkg: AnalysedPackage, codeOf: CodeOf): boolean {
  if (!pkg.ecosystem.registry.isForBrowsers) return false;
  const host = inventory
    .placeOf({ folder: pkg.path })
    .holders.find(({ ecosystem, kind }) => kind === "main" && !ecosystem.registry.isForBrowsers);
  if (!host || categoriesOf(inventory.catalog, pkg).some((category) => APP_CATEGORIES.includes(category))) return false;
  const isAsset = (folder: string): boolean =>
    inventory.files.relative(host.path, folder).split("/").some(isAssetFolder);
  if (isAsset(pkg.path)) return !languageFolders(inventory.files).includes(pkg.path);
  // Only a server has assets. If the other package is just a helper script, the code in js/ is the product.
  const isServer = categoriesOf(inventory.catalog, host).some((category) => /^(?:backend|cms)$/.test(category));
  return isServer && host.path === pkg.path && codeOf(pkg).every(({ folder }) => isAsset(folder));
}

/** A package.json at the top that neither builds nor runs anything, where most code is another ecosystem's. */
function onlyChecksPages(
  inventory: Inventory,
  pkg: AnalysedPackage,
  codeOf: CodeOf,
  main: readonly AnalysedPackage[],
): boolean {
  const { path, ecosystem, facts } = pkg;
  if (path !== "." || !ecosystem.registry.isForBrowsers) return false;
  const categories = categoriesOf(inventory.catalog, pkg);
  const onlyChecks =
    facts.dependencies.every(({ scope }) => scope === "development") &&
    categories.length > 0 &&
    categories.every((category) => CHECKING_CATEGORIES.includes(category));
  const mayStartOthers =
    Boolean(facts.scripts?.length) && main.some((other) => other !== pkg && other.ecosystem === ecosystem);
  if (!onlyChecks || mayStartOthers) return false;
  return 2 * codeOf(pkg).length < main.reduce((sum, one) => sum + codeOf(one).length, 0);
}

/** At most one script with a nameless manifest for its dependencies, such as a data importer, inside a far larger product. */
function isOneOffScript(inventory: Inventory, pkg: AnalysedPackage, codeOf: CodeOf): boolean {
  const { facts, path } = pkg;
  if (path === "." || facts.name || facts.lockFile) return false;
  if (categoriesOf(inventory.catalog, pkg).some((one) => APP_CATEGORIES.includes(one))) return false;
  const tops = inventory.placeOf({ folder: "." }).holders.filter(({ kind }) => kind === "main");
  return codeOf(pkg).length <= 1 && tops.some((top) => codeOf(top).length >= FILES_OF_A_PRODUCT);
}

/** A manifest that offers another language's code to its manager's users, as a C library's Package.swift does. */
function onlyPublishes(pkg: AnalysedPackage, codeOf: CodeOf, sourcesAt: (path: string) => File[]): boolean {
  const { ecosystem, facts, path } = pkg;
  if (ecosystem.languages.length === 0 || facts.dependencies.length > 0 || facts.lockFile) return false;
  // A setup.py compiles the C beside it into a package of its own.
  if (facts.manifests.some((file) => nameOf(file) === "setup.py")) return false;
  return codeOf(pkg).length === 0 && sourcesAt(path).length >= FILES_OF_A_PRODUCT;
}

function isAssetFolder(name: string): boolean {
  const lower = name.toLowerCase();
  return lower.startsWith("static") || ASSET_WORDS.includes(lower.split(/[-_]/).at(-1) ?? "");
}

function onlyBringsTools(
  inventory: Inventory,
  pkg: AnalysedPackage,
  codeOf: CodeOf,
  main: readonly AnalysedPackage[],
): boolean {
  const { ecosystem, facts, path } = pkg;
  if (ecosystem.languages.length === 0 || facts.dependencies.length === 0) return false;
  // A root that starts the packages below it, with `concurrently` for example, has no code but is part of the product.
  const isAboveOwn = path === "." && main.some((other) => other !== pkg && other.ecosystem === ecosystem);
  const { holders } = inventory.placeOf({ folder: path });
  const isBesideProduct = (): boolean => holders.some((other) => other.path === path && codeOf(other).length > 0);

  function mayBeTool({ name, scope, registry = ecosystem.registry }: Dependency): boolean {
    const signatures = inventory.catalog.matchPackage(registry, name).map(({ signature }) => signature);
    if (scope === "local" || signatures.some(({ role }) => role && role !== "STYLING")) return false;
    if (signatures.some(({ category }) => TOOL_CATEGORIES.includes(category))) return true;
    const words = name.toLowerCase().split(/[^a-z\d]+/);
    if (words.some((word) => TOOL_WORDS.has(word) || word.endsWith("lint"))) return true;
    return !isAboveOwn && (scope === "development" || (signatures.length === 0 && isBesideProduct()));
  }
  return facts.dependencies.every(mayBeTool) && codeOf(pkg).length === 0;
}

function productCode(inventory: Inventory): Map<AnalysedPackage | undefined, File[]> {
  const byPackage = new Map<AnalysedPackage | undefined, File[]>();
  for (const file of inventory.sources(({ zone }) => zone === "main")) {
    const registry = LANGUAGES.get(file.extension)?.registry;
    if (isTestFile(file.name) || TOOL_SCRIPT.test(file.name) || inventory.manifests.has(file.path)) continue;
    if (registry) append(byPackage, inventory.ownerOfSource(file, registry), file);
    // A notebook may be in the language of any package around it.
    else for (const holder of inventory.placeOf(file).holders) append(byPackage, holder, file);
  }
  return byPackage;
}
