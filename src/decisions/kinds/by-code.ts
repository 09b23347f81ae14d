// What a package's code, or the lack of any, says of its kind. Each test is of a package that would be main otherwise.

import { groupBy } from "../../base/collections.js";
import { type Category, isFramework, isTool } from "../../catalog/signature.js";
import { isNamedLikeTool } from "../../catalog/tool-words.js";
import { languageFolders } from "../../inventory/code/languages.js";
import { type CodeFile, codeByPackage } from "../../inventory/code/sizes.js";
import { type Inventory, onDemand } from "../../inventory/inventory.js";
import { isNeededAtRunTime, usersOf } from "../../inventory/packages/edges.js";
import { type AnalysedPackage, declaredBy, declares } from "../../inventory/packages/package.js";
import type { Dependency } from "../../readers/ecosystems/facts.js";
import { isTestFile } from "../../readers/source/file-names.js";
import { isUnderATenth } from "../ecosystem/candidates.js";

const APP_CATEGORIES: readonly Category[] = ["backend", "meta-framework", "mobile", "desktop"];

/** A folder where a server keeps its pages' scripts and styles, such as static/ or web_assets/. */
const ASSET_FOLDER =
  /(?:^|\/)(?:static[^/]*|(?:[^/]*[-_])?(?:assets|resources|public|javascripts?|js|s?css|styles|templates|themes?|maizzle|mjml))(?:\/|$)/i;

const workspaces = onDemand(({ analysed }) => groupBy(analysed, workspaceKey));

function workspaceKey({ ecosystem, facts, path }: AnalysedPackage): string {
  return `${ecosystem.name} ${facts.workspace ?? path}`;
}

/** A workspace's root and members are parts of one product, and the only package is the product. */
function standsAlone(inventory: Inventory, pkg: AnalysedPackage): boolean {
  return inventory.main.length > 1 && workspaces(inventory).get(workspaceKey(pkg))?.length === 1;
}

export function codeOf(inventory: Inventory, pkg: AnalysedPackage): CodeFile[] {
  return (codeByPackage(inventory).get(pkg) ?? []).filter(({ isHelper }) => !isHelper);
}

/** A root that starts the packages below it, with `concurrently` for example, has no code but is part of the product. */
function isAboveItsOwn(inventory: Inventory, pkg: AnalysedPackage): boolean {
  return pkg.path === "." && inventory.main.some((one) => one !== pkg && one.ecosystem === pkg.ecosystem);
}

export function onlyBuildsAssets(inventory: Inventory, pkg: AnalysedPackage): boolean {
  if (!standsAlone(inventory, pkg)) return false;
  if (!pkg.ecosystem.registry.isForBrowsers || declares(inventory.catalog, pkg, ...APP_CATEGORIES)) return false;
  const { holders } = inventory.placeOf({ folder: pkg.path });
  const host = holders.find(({ ecosystem, kind }) => kind === "main" && !ecosystem.registry.isForBrowsers);
  if (!host) return false;
  const isAsset = (folder: string): boolean => ASSET_FOLDER.test(inventory.files.relative(host.path, folder));
  if (isAsset(pkg.path)) return !languageFolders(inventory.files).includes(pkg.path);
  if (host.path !== pkg.path) return false;
  // If the other package is just a helper script, the code in js/ is the product.
  const [own, hosts] = [codeOf(inventory, pkg), codeOf(inventory, host)];
  const isServer = declares(inventory.catalog, host, "backend", "cms");
  if ((isServer || (own.length === 0 && declares(inventory.catalog, pkg, "build"))) && hosts.length > own.length)
    return true;
  if (!isServer && (own.length === 0 || hosts.length <= own.length)) return false;
  // Scripts may also lie among the server's own code, as in shop/frontend/ of the Django app shop/.
  const topFolderOf = ({ file }: CodeFile): string =>
    inventory.files.relative(host.path, file.folder).split("/", 1).join();
  const hostFolders = new Set(hosts.map(topFolderOf).filter((folder) => folder !== "." && folder !== "src"));
  const assets = own.filter((code) => isAsset(code.file.folder) || hostFolders.has(topFolderOf(code)));
  return assets.length >= own.length - assets.length;
}

export function onlyBringsTools(inventory: Inventory, pkg: AnalysedPackage): boolean {
  const { ecosystem, facts, path } = pkg;
  const declared = declaredBy(inventory.catalog, pkg);
  if (!standsAlone(inventory, pkg) || ecosystem.languages.length === 0 || declared.some(isFramework)) return false;
  const { holders } = inventory.placeOf({ folder: path });
  if (holders.some((one) => one.path === path && one.ecosystem.takesToolsFrom === ecosystem.name)) return true;
  const isRoot = isAboveItsOwn(inventory, pkg);
  const mayBeTool = ({ name, scope, registry = ecosystem.registry }: Dependency): boolean =>
    scope !== "local" &&
    ((scope === "development" && !isRoot) ||
      isNamedLikeTool(name) ||
      inventory.catalog.matchPackage(registry, name).some(({ signature }) => isTool(signature)));
  if (facts.dependencies.length === 0 || !facts.dependencies.every(mayBeTool)) return false;
  const size = codeOf(inventory, pkg).length;
  if (size === 0) return true;
  // A few scripts that it only lints or tests, and neither builds nor runs, do not make it a product either.
  const onlyChecks =
    declared.length > 0 && declared.every(({ category }) => /^(?:lint|testing|styling)$/.test(category));
  if (path !== "." || !ecosystem.registry.isForBrowsers || !onlyChecks || (isRoot && facts.scripts?.length))
    return false;
  return inventory.main.some((other) => codeOf(inventory, other).length > size);
}

/** The folders of the packages that hold more than manifests, lock files and READMEs. */
const foldersWithFiles = onDemand((inventory) => {
  const locks = new Set(inventory.analysed.map(({ facts }) => facts.lockFile));
  const others = inventory.files.all.filter(
    ({ path, name }) => !inventory.manifests.has(path) && !locks.has(path) && !/^(?:readme|\.)/.test(name),
  );
  return new Set(others.map((file) => inventory.placeOf(file).holders[0]?.path));
});

const anyHasCode = onDemand((inventory) => inventory.main.some((pkg) => codeOf(inventory, pkg).length > 0));

export function hasNoCode(inventory: Inventory, pkg: AnalysedPackage): boolean {
  const { ecosystem, facts, path } = pkg;
  if (ecosystem.languages.length === 0 || codeOf(inventory, pkg).length > 0) return false;
  if (isAboveItsOwn(inventory, pkg) || (facts.workspace === path && !standsAlone(inventory, pkg))) return false;
  if (isNeededAtRunTime(inventory, pkg)) return false;
  const holdsTests = path !== "." && inventory.files.inFolder(path).some(({ name }) => isTestFile(name));
  if (!holdsTests && declaredBy(inventory.catalog, pkg).some(isFramework)) return false;
  // A lock file beside another ecosystem's manifest shows that both are installed.
  if (facts.lockFile && inventory.main.some((other) => other !== pkg && other.path === path)) return false;
  // Alone in its folder, it is a package whose code is still to be written, unless it is just a list of dependencies.
  const holdsOthers = foldersWithFiles(inventory).has(path);
  if (!holdsOthers && (facts.name || facts.dependencies.length === 0)) return false;
  return anyHasCode(inventory);
}

export function isSideScript(inventory: Inventory, pkg: AnalysedPackage): boolean {
  const { facts, path } = pkg;
  const size = Math.max(1, codeOf(inventory, pkg).length);
  if (path === "." || !standsAlone(inventory, pkg) || usersOf(inventory, pkg).length > 0) return false;
  const isService = facts.name && inventory.files.pick(path, "Dockerfile");
  if (isService || declares(inventory.catalog, pkg, ...APP_CATEGORIES)) return false;
  if (size > 1 && (facts.name || facts.lockFile)) return false;
  const tops = inventory.placeOf({ folder: "." }).holders.filter(({ kind }) => kind === "main");
  return tops.some((top) => isUnderATenth(size, codeOf(inventory, top).length));
}
