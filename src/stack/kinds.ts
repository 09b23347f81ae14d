// What a package is for: first by where it lies, then by what its manifest says.
import { matchPackage } from "../catalog/lookup.js";
import type { PackageKind } from "../report.js";
import { isSource } from "../source/index.js";
import type { Files } from "../tree/files.js";
import type { File } from "../tree/listing.js";
import { depthOf, folderOf, isWithin, nameOf } from "../tree/paths.js";
import type { AnalysedUnit, Unit } from "./units.js";
import { isAside, nest, type Zone, zoneOfName } from "./zones.js";

const SHELL_FOLDER = /(?:^|\/)(?:android|ios|macos|linux|windows)(?=\/|$)/;
const SITE_FOLDER = /(?:^|[-_])(?:website|site|www|homepage|docs?|guide|book)(?:$|[-_])/i;
const BELOW_SERVED_FOLDER = /(?:^|\/)(?:static|staticfiles|public|wwwroot)\//;
const MANY_PAGES = 10;

function zoneOfPath(path: string): Zone {
  return path === "." ? "main" : path.split("/").map(zoneOfName).reduce(nest, "main");
}

export function kindByPath(path: string): PackageKind {
  const zone = zoneOfPath(path);
  if (zone !== "test") return zone;
  // tests/ itself is a suite; what lies in it is more likely its input.
  return zoneOfName(nameOf(path)) === "test" ? "support" : "fixture";
}

/** A package right under tests/ is a suite after all if a workspace lists it or its manifest says so. */
export function mayBeTestProject(path: string): boolean {
  return zoneOfPath(path) === "test" && zoneOfName(nameOf(folderOf(path))) === "test";
}

export function kindByContent(files: Files, unit: AnalysedUnit): PackageKind {
  const { path, kind, project } = unit;
  if (path === ".") return project.kind === "support" || isStrayLock(files, unit) ? "support" : "main";
  if (isAside(kind)) return mayBeTestProject(path) && isSuite(unit) ? "support" : kind;
  if (project.kind) return project.kind;
  if (unit.isShell || isSideScript(files, unit) || isAssetPipeline(files, unit)) return "support";
  if (isCopiedLibrary(unit)) return "fixture";
  return isDocsSite(files, unit) ? "docs" : kind;
}

/** `npm install` in the wrong folder leaves a lock file above the real package. */
function isStrayLock(files: Files, { ecosystem, project }: AnalysedUnit): boolean {
  const isLockAlone = project.manifests.length === 0 && project.workspace === undefined;
  return ecosystem.registry === "npm" && isLockAlone && files.find("package.json").length > 0;
}

/** A workspace lists both its suites and the apps that they run against. */
function isSuite(unit: AnalysedUnit): boolean {
  const { path, project } = unit;
  if (project.kind) return project.kind === "support";
  const categories = categoriesOf(unit);
  const isApp = categories.includes("frontend") || categories.includes("meta-framework");
  return (project.workspace ?? path) !== path && (categories.includes("testing") || !isApp);
}

/** Phoenix keeps the package.json that builds its assets one folder down. */
function isAssetPipeline(files: Files, { path }: Unit): boolean {
  return nameOf(path) === "assets" && files.pick(folderOf(path), "mix.exs") !== undefined;
}

/** A folder of scripts with requirements of its own, inside a Python package that it neither is nor is deployed beside. */
function isSideScript(files: Files, { path, ecosystem, project }: AnalysedUnit): boolean {
  if (ecosystem.registry !== "pypi" || project.name !== undefined || files.pick(path, "Dockerfile")) return false;
  return (
    files.pick(".", "setup.py", "pyproject.toml") !== undefined &&
    files.find("__init__.py").some(({ folder }) => !isWithin(path, folder))
  );
}

/** A theme or library unpacked into static/ brings its manifest, but nobody installs it there. */
function isCopiedLibrary({ path, ecosystem, project }: AnalysedUnit): boolean {
  const isInstalled = project.lockFile !== undefined || project.workspace !== undefined;
  return ecosystem.registry === "npm" && !isInstalled && BELOW_SERVED_FOLDER.test(path);
}

/** The android/ or ios/ of a Flutter, React Native or Capacitor app. */
export function isNativeShell({ path, ecosystem }: Unit, byFolder: ReadonlyMap<string, Unit[]>): boolean {
  const shell = SHELL_FOLDER.exec(path);
  if (!shell || !["maven", "swift", "cpp", "gem", "nuget"].includes(ecosystem.registry)) return false;
  return (byFolder.get(path.slice(0, shell.index) || ".") ?? []).some(
    (app) =>
      app.ecosystem.registry === "pub" || (app.ecosystem.registry === "npm" && categoriesOf(app).includes("mobile")),
  );
}

/** It takes a name, and a generator or many pages. A workspace with no other code is a site, and that is its product. */
function isDocsSite(files: Files, unit: AnalysedUnit): boolean {
  const { path, project } = unit;
  if (!SITE_FOLDER.test(nameOf(path))) return false;
  const isOtherCode = (file: File): boolean =>
    !isWithin(path, file.path) && isSource(file) && !file.name.includes(".config.");
  if (categoriesOf(unit).includes("docs")) return project.workspace !== "." || files.all.some(isOtherCode);
  const pages = [...files.find("*.md"), ...files.find("*.mdx")].filter((page) => isWithin(path, page.path));
  // Under apps/, a site with many pages is as likely to be the product's own, with a blog.
  return depthOf(path) === 1 && pages.length >= MANY_PAGES && files.all.some(isOtherCode);
}

function categoriesOf({ ecosystem, project }: Unit): string[] {
  return (project?.dependencies ?? []).flatMap(({ name }) =>
    matchPackage(ecosystem.registry, name).map(({ signature }) => signature.category),
  );
}
