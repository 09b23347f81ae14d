// What a package is for: first by where it lies, then by what its manifest says.

import { depthOf, isWithin, nameOf } from "../base/paths.js";
import type { PackageKind } from "../base/terms.js";
import type { Catalog } from "../catalog/catalog.js";
import type { Category } from "../catalog/signature.js";
import { isSource } from "../readers/source/index.js";
import type { Files } from "../tree/files.js";
import type { File } from "../tree/listing.js";
import { isAside, nest, type Zone, zoneOfFolder } from "./code/zones.js";
import type { AnalysedPackage, Package } from "./packages/package.js";
import { declarationsOf } from "./packages/package.js";

const SHELL_FOLDER = /(?:^|\/)(?:android|ios|macos|darwin|linux|windows)(?=\/|$)/;
const SITE_FOLDER = /(?:^|[-_])(?:website|site|www|homepage|docs?|guide|book)(?:$|[-_])/i;
const MANY_PAGES = 10;

/** What the name of each folder on a path suggests. */
function zonesOn(path: string): Zone[] {
  return path === "." ? [] : path.split("/").map((name, i, names) => zoneOfFolder(name, names[i - 1] ?? "", i === 0));
}

export function kindByPath(path: string): PackageKind {
  const zones = zonesOn(path);
  const zone = zones.reduce(nest, "main");
  if (zone !== "test") return zone;
  if (/(?:^|\/)tests?\/data\//.test(path)) return "fixture";
  // A package at tests/ is a test suite. One further down, such as tests/basic-app, is more likely input for tests.
  return zones.at(-1) === "test" ? "support" : "fixture";
}

/**
 * Whether a package lies right under a folder such as tests/. Then its manifest is read, to tell a suite from a
 * fixture.
 */
export function mayBeTestProject(path: string): boolean {
  const zones = zonesOn(path);
  return zones.reduce(nest, "main") === "test" && zones.at(-2) === "test";
}

export function kindByContent(files: Files, catalog: Catalog, pkg: AnalysedPackage): PackageKind {
  const { path, kind, facts, reader } = pkg;
  const suggested = reader.kindBySurroundings?.(files, path, facts);
  if (path === ".") return facts.kind === "support" || suggested === "support" ? "support" : "main";
  if (isAside(kind)) return mayBeTestProject(path) && isTestSuite(catalog, pkg) ? "support" : kind;
  if (facts.kind) return facts.kind;
  if (pkg.isShell) return "support";
  return suggested ?? (isDocsSite(files, catalog, pkg) ? "docs" : kind);
}

/**
 * A workspace lists its test suites, but also the apps that they run against. An app with no test tool is a fixture.
 */
function isTestSuite(catalog: Catalog, pkg: AnalysedPackage): boolean {
  const { path, facts } = pkg;
  if (facts.kind) return facts.kind === "support";
  const categories = categoriesOf(catalog, pkg);
  const isApp = categories.includes("frontend") || categories.includes("meta-framework");
  const isWorkspaceMember = (facts.workspace ?? path) !== path;
  return isWorkspaceMember && (categories.includes("testing") || !isApp);
}

/** The android/ or ios/ of a Flutter, React Native or Capacitor app. */
export function isNativeShell(
  catalog: Catalog,
  { path, ecosystem }: Package,
  byFolder: ReadonlyMap<string, Package[]>,
): boolean {
  const shell = SHELL_FOLDER.exec(path);
  if (!shell || !ecosystem.buildsNativeShells) return false;
  return (byFolder.get(path.slice(0, shell.index) || ".") ?? []).some(
    (app) => !app.ecosystem.buildsNativeShells && categoriesOf(catalog, app).includes("mobile"),
  );
}

/**
 * A docs site is named like one, and has a docs generator, Jekyll's settings or many pages. In a workspace with no other code, the site is
 * the product itself.
 */
function isDocsSite(files: Files, catalog: Catalog, pkg: AnalysedPackage): boolean {
  const { path, facts } = pkg;
  if (!SITE_FOLDER.test(nameOf(path))) return false;
  const isOtherCode = (file: File): boolean =>
    !isWithin(path, file.path) && isSource(file) && !file.name.includes(".config.");
  if (categoriesOf(catalog, pkg).includes("docs")) return facts.workspace !== "." || files.all.some(isOtherCode);
  const pages = [...files.find("*.md"), ...files.find("*.mdx")].filter((page) => isWithin(path, page.path));
  // Under apps/, a site with many pages is as likely to be the product's own, with a blog.
  const isOfPages = pages.length >= MANY_PAGES || files.pick(path, "_config.yml") !== undefined;
  return depthOf(path) === 1 && isOfPages && files.all.some(isOtherCode);
}

/** A site in a top folder that depends on the library at the top is there to show that library. */
export function showsTopPackage({ path, facts }: AnalysedPackage, atTop: readonly Package[]): boolean {
  if (depthOf(path) !== 1 || !SITE_FOLDER.test(path)) return false;
  const libraries = atTop.filter(({ ecosystem }) => ecosystem.registry.isForBrowsers).map((top) => top.facts?.name);
  return facts.dependencies.some(({ name }) => libraries.includes(name));
}

/** Beside the product's own manifest, one called "ferry-docs" that brings a site generator is the docs site's. */
export function onlyBuildsDocs(catalog: Catalog, pkg: AnalysedPackage): boolean {
  const { name = "", workspace } = pkg.facts;
  return !workspace && /[-_/]docs?$|^docs?$/i.test(name) && categoriesOf(catalog, pkg).includes("docs");
}

/** The categories of the technologies that a package declares. */
export function categoriesOf(catalog: Catalog, { ecosystem, facts }: Package): Category[] {
  return (facts ? declarationsOf(facts) : []).flatMap(({ name }) =>
    catalog.matchPackage(ecosystem.registry, name).map(({ signature }) => signature.category),
  );
}
