// What a package's path, its manifest and its neighbours say of its kind.

import { memoize } from "../../base/collections.js";
import { depthOf, folderOf, isWithin, join, nameOf } from "../../base/paths.js";
import type { PackageKind } from "../../base/terms.js";
import { nest, SHELL_FOLDER, type Zone, zoneOfFolder } from "../../inventory/code/zones.js";
import { declaredBy, declares } from "../../inventory/packages/package.js";
import { isToolFile } from "../../readers/source/file-names.js";
import { isSource } from "../../readers/source/index.js";
import { oncePerScan } from "../../tree/files.js";
import type { File } from "../../tree/listing.js";
import { isUnderATenth } from "../ecosystem/candidates.js";
import type { Found, Subject } from "./subject.js";

const SITE_FOLDER = /(?:^|[-_])(?:website|site|www|homepage|docs?|guide|book)(?:$|[-_])/i;

/** What the name of each folder on a path suggests. */
/** Each rule asks again, and a monorepo's hundreds of fixtures share most of their paths. */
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
export function isTestSuite(subject: Subject): boolean {
  const { path, facts } = subject.pkg;
  if (!facts || !mayBeTestSuite(path)) return false;
  if (facts.kind) return facts.kind === "support";
  if ((facts.workspace ?? path) === path) return false;
  return (
    declares(subject.known.catalog, subject.pkg, "testing") ||
    !declares(subject.known.catalog, subject.pkg, "frontend", "meta-framework")
  );
}

export function isNativeShell(subject: Subject): boolean {
  const { path, ecosystem } = subject.pkg;
  const shell = ecosystem.buildsNativeShells && SHELL_FOLDER.exec(path);
  const around = shell ? subject.known.packagesAt(path.slice(0, shell.index) || ".") : [];
  return around.some((app) => !app.ecosystem.buildsNativeShells && declares(subject.known.catalog, app, "mobile"));
}

/** A docs site's code samples may have a manifest of their own beside the site's, and are docs with it. */
export function isDocsSite(subject: Subject): boolean {
  const { path, facts } = subject.pkg;
  const { files, packagesAt } = subject.known;
  if (path === ".") {
    const isNamedDocs = !facts?.workspace && /[-_/]docs?$|^docs?$/i.test(facts?.name ?? "");
    return isNamedDocs && packagesAt(".").length > 1 && declares(subject.known.catalog, subject.pkg, "docs");
  }
  // With no other code, the site is the product itself.
  const hasOtherCode = (): boolean => files.all.some((f) => isSource(f) && !isWithin(path, f.path) && !isToolFile(f));
  return packagesAt(path).some(
    (pkg) =>
      (hasGenerator(subject, pkg) && (pkg.facts?.workspace !== "." || hasOtherCode())) ||
      // Under apps/, a site with many pages is as likely to be the product's own, with a blog.
      (depthOf(path) === 1 &&
        SITE_FOLDER.test(path) &&
        (usesTopLibrary(subject, pkg) || (isOfPages(files, path) && hasOtherCode()))),
  );
}

/** A library may also declare a generator, for the docs/ inside it. Only a site has its settings or its pages. */
function hasGenerator(subject: Subject, pkg: Found): boolean {
  if (SITE_FOLDER.test(nameOf(pkg.path))) return declares(subject.known.catalog, pkg, "docs");
  const { files, catalog } = subject.known;
  if (!declares(catalog, pkg, "docs")) return false;
  const inside = files.all.filter(({ path }) => isWithin(pkg.path, path));
  const hasPages = inside.some(({ name }) => /^(?!readme|changelog).*\.(?:mdx?|rst)$/.test(name));
  if (hasPages && inside.every((file) => !isSource(file) || isToolFile(file))) return true;
  const isBeside = (pattern: string): boolean =>
    files.find(pattern).some(({ path }) => path.startsWith(join(pkg.path, pattern.replace("*", ""))));
  return declaredBy(catalog, pkg).some(
    ({ buildsSite, config }) => buildsSite && (config?.some(isBeside) ?? isOfPages(files, pkg.path)),
  );
}

/** It has Jekyll's settings, or more than a few Markdown pages for its source files. */
const isOfPages = oncePerScan((files, folder): boolean => {
  if (files.pick(folder, "_config.yml")) return true;
  const isPage = ({ path, name }: File): boolean => isWithin(folder, path) && !/^(?:readme|changelog)/.test(name);
  const pages = [...files.find("*.md"), ...files.find("*.mdx")].filter(isPage).length;
  return (
    pages > 1 && !isUnderATenth(pages, files.all.filter((file) => isWithin(folder, file.path) && isSource(file)).length)
  );
});

function usesTopLibrary({ known }: Subject, { facts }: Found): boolean {
  const libraries = known.packagesAt(".").filter(({ ecosystem }) => ecosystem.registry.isForBrowsers);
  return libraries.some((top) => facts?.dependencies.some(({ name }) => name === top.facts?.name));
}
