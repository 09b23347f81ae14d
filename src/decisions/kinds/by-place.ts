// What a package's path, its manifest and its neighbours say of its kind.

import { memoize } from "../../base/collections.js";
import { depthOf, folderOf, isWithin, join, nameOf } from "../../base/paths.js";
import type { PackageKind } from "../../base/terms.js";
import { nest, SHELL_FOLDER, type Zone, zoneOfFolder } from "../../inventory/code/zones.js";
import { declaredBy, declares } from "../../inventory/packages/package.js";
import { isToolFile } from "../../readers/source/file-names.js";
import { isSource } from "../../readers/source/index.js";
import { type Files, oncePerScan } from "../../tree/files.js";
import type { File } from "../../tree/listing.js";
import { isUnderATenth } from "../ecosystem/candidates.js";
import type { Found, Knowledge, Subject } from "./subject.js";

const SITE_FOLDER = /(?:^|[-_])(?:website|site|www|homepage|docs?|guide|book|blog)(?:$|[-_])/i;

/** What the name of each folder on a path suggests. It is kept, as hundreds of fixtures share most of their paths. */
const zonesOn: (path: string) => readonly Zone[] = memoize((path: string) => {
  const parent = folderOf(path);
  return path === "."
    ? []
    : [...zonesOn(parent), zoneOfFolder(nameOf(path), parent === "." ? "" : nameOf(parent), parent === ".")];
});

export function kindByPath(path: string): PackageKind {
  const zones = zonesOn(path);
  const zone = zones.reduce(nest, "main");
  if (zone !== "test") return zone;
  if (/(?:^|\/)tests?\/data\//.test(path)) return "fixture";
  // A package at tests/ is a test suite. One further down, such as tests/basic-app, is more likely input for tests.
  return zones.at(-1) === "test" ? "support" : "fixture";
}

/** Whether it lies right under a folder such as tests/, where only its manifest tells a suite from a fixture. */
export function mayBeTestSuite(path: string): boolean {
  const zones = zonesOn(path);
  return zones.reduce(nest, "main") === "test" && zones.at(-2) === "test";
}

/** A workspace lists its test suites, but also the apps that they run against. */
export function isTestSuite({ pkg, known: { catalog } }: Subject): boolean {
  const { path, facts } = pkg;
  if (!facts || !mayBeTestSuite(path)) return false;
  if (facts.kind) return facts.kind === "support";
  if ((facts.workspace ?? path) === path) return false;
  return declares(catalog, pkg, "testing") || !declares(catalog, pkg, "frontend", "meta-framework");
}

export function isNativeShell({ pkg: { path, ecosystem }, known }: Subject): boolean {
  const shell = ecosystem.buildsNativeShells && SHELL_FOLDER.exec(path);
  const around = shell ? known.packagesAt(path.slice(0, shell.index) || ".") : [];
  return around.some((app) => !app.ecosystem.buildsNativeShells && declares(known.catalog, app, "mobile"));
}

/** A docs site's code samples may have a manifest of their own beside the site's, and are docs with it. */
export function isDocsSite({ pkg, known }: Subject): boolean {
  const { path, facts } = pkg;
  const { files, catalog, packagesAt } = known;
  if (path === ".") {
    const isNamedDocs = !facts?.workspace && /[-_/]docs?$|^docs?$/i.test(facts?.name ?? "");
    return isNamedDocs && packagesAt(".").length > 1 && declares(catalog, pkg, "docs");
  }
  // With no other code, the site is the product itself.
  const hasOtherCode = (): boolean => files.all.some((file) => isCode(file) && !isWithin(path, file.path));
  const here = packagesAt(path);
  if (here.some((one) => isGenerated(known, one) && (one.facts?.workspace !== "." || hasOtherCode()))) return true;
  // Under apps/, a site with many pages is as likely to be the product's own, with a blog.
  if (depthOf(path) > 1 || !SITE_FOLDER.test(path)) return false;
  return here.some((one) => usesTopLibrary(known, one)) || (isOfPages(files, path) && hasOtherCode());
}

/** A library may also declare a generator, for the docs/ inside it. Only a site has its settings, or little but pages. */
function isGenerated({ files, catalog }: Knowledge, pkg: Found): boolean {
  const generators = declaredBy(catalog, pkg).filter(({ category }) => category === "docs");
  if (generators.length === 0 || SITE_FOLDER.test(nameOf(pkg.path))) return generators.length > 0;
  const isBeside = (pattern: string): boolean =>
    files.find(pattern).some(({ path }) => path.startsWith(join(pkg.path, pattern.replace("*", ""))));
  return generators.some(({ buildsSite, config }) =>
    buildsSite
      ? (config?.some(isBeside) ?? isOfPages(files, pkg.path))
      : !pkg.facts?.name && isOfPages(files, pkg.path, 0),
  );
}

/** It has Jekyll's settings, or pages that are not far fewer than its source files. */
function isOfPages(files: Files, folder: string, mostCode = Number.POSITIVE_INFINITY): boolean {
  if (files.pick(folder, "_config.yml")) return true;
  const pages = pageCount(files, folder);
  if (pages === 0) return false;
  const code = codeCount(files, folder);
  return code <= mostCode && pages > Math.min(code, 1) && !isUnderATenth(pages, code);
}

const isPage = ({ name }: File): boolean => /\.(?:mdx?|rst)$/.test(name) && !/^(?:readme|changelog)/.test(name);
const pageCount = oncePerScan((files, folder) => files.below(folder).filter(isPage).length);
const codeCount = oncePerScan((files, folder) => files.below(folder).filter(isCode).length);
const isCode = (file: File): boolean => isSource(file) && !isToolFile(file);

function usesTopLibrary(known: Knowledge, { facts }: Found): boolean {
  const libraries = known.packagesAt(".").filter(({ ecosystem }) => ecosystem.registry.isForBrowsers);
  return libraries.some((top) => facts?.dependencies.some(({ name }) => name === top.facts?.name));
}
