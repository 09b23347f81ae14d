// Finds the packages, and judges what each is for.

import { compareText, groupBy, unique } from "../base/collections.js";
import type { Catalog } from "../catalog/catalog.js";
import { compileGlobRules } from "../formats/glob.js";
import { bazelBuilds } from "../readers/ecosystems/bazel/locate.js";
import { ECOSYSTEMS } from "../readers/ecosystems/index.js";
import type { Overrides } from "../readers/overrides.js";
import type { Files } from "../tree/files.js";
import { isAside } from "./code/zones.js";
import {
  isNativeShell,
  kindByContent,
  kindByPath,
  mayBeTestProject,
  onlyBuildsDocs,
  showsTopPackage,
} from "./kinds.js";
import { promoteNeededPackages } from "./needed-packages.js";
import { isAnalysed, type Package } from "./packages/package.js";
import { findProduct, type Product } from "./product.js";
import { mayBeProduct, settleKinds } from "./product-kinds.js";

/** Sorted by path. Manifests of docs, examples and fixtures are not even read, unless `all` is set. */
export async function findPackages(
  files: Files,
  catalog: Catalog,
  overrides: Overrides,
  all: boolean,
): Promise<{ packages: Package[]; product: Product | undefined }> {
  const located = await locatePackages(files, overrides);
  const needsReading = ({ kind, path }: Package): boolean => all || !isAside(kind) || mayBeTestProject(path);
  let packages = await readEach(files, located, needsReading);

  packages = withoutReplaced(packages);
  refineKinds(files, catalog, packages);
  await promoteNeededPackages(files, packages);

  const product = await findProduct(files, catalog, packages);
  await settleKinds(files, catalog, packages, product);

  // If no package is main, the first of these kinds that has a package that may be the product becomes main.
  for (const kind of ["support", "example", "docs", "fixture"]) {
    if (packages.some((pkg) => pkg.kind === "main")) break;
    for (const pkg of packages) if (pkg.kind === kind && mayBeProduct(pkg, product)) pkg.kind = "main";
    packages = await readEach(files, packages, (pkg) => pkg.kind === "main" && !pkg.facts);
  }
  packages = packages.map((pkg) => (all || !isAside(pkg.kind) ? pkg : { ...pkg, facts: undefined }));
  return { packages, product };
}

/** Drops each package whose folder also has a package of an ecosystem that `replaces` its own. */
function withoutReplaced(packages: Package[]): Package[] {
  const replacing = packages.filter(({ ecosystem }) => ecosystem.replaces);
  const replaced = new Set(replacing.map(({ ecosystem, path }) => `${ecosystem.replaces} ${path}`));
  return packages.filter(({ ecosystem, path }) => !replaced.has(`${ecosystem.name} ${path}`));
}

function refineKinds(files: Files, catalog: Catalog, packages: Package[]): void {
  const byFolder = groupBy(packages, (pkg) => pkg.path);
  const atTop = byFolder.get(".") ?? [];
  const unforced = packages.filter((pkg) => !pkg.isKindForced);
  for (const pkg of unforced) {
    pkg.isShell = isNativeShell(catalog, pkg, byFolder);
    if (!isAnalysed(pkg)) continue;
    pkg.kind = kindByContent(files, catalog, pkg);
    if (pkg.kind === "main" && showsTopPackage(pkg, atTop)) pkg.kind = "docs";
  }
  // A docs site's code samples may have a manifest of their own beside the site's.
  for (const pkg of unforced) if (byFolder.get(pkg.path)?.some(({ kind }) => kind === "docs")) pkg.kind = "docs";
  for (const pkg of atTop.length > 1 ? atTop.filter(isAnalysed) : []) {
    if (!pkg.isKindForced && onlyBuildsDocs(catalog, pkg)) pkg.kind = "docs";
  }
}

async function locatePackages(files: Files, overrides: Overrides): Promise<Package[]> {
  // The last glob that fits wins, so a narrow one can follow a wide one.
  const forcedKind = await compileGlobRules(overrides.kinds);
  const located: Package[] = [];
  const builds = bazelBuilds(files, ECOSYSTEMS);
  for (const ecosystem of ECOSYSTEMS) {
    const manifests = ecosystem.manifests.flatMap((pattern) => files.find(pattern));
    const bazel = builds.flatMap((build) => (build.ecosystem === ecosystem ? build.folder : []));
    if (manifests.length === 0 && bazel.length === 0) continue;
    let reader = await ecosystem.load();
    const own = manifests.flatMap((file) => (reader.locate ? reader.locate(files, file) : file.folder) ?? []);
    if (bazel.length > 0)
      reader = (await import("../readers/ecosystems/bazel/reader.js")).withBazel(reader, ecosystem, { bazel, own });
    for (const path of unique([...own, ...bazel])) {
      const forced = forcedKind(path);
      located.push({ path, ecosystem, reader, kind: forced ?? kindByPath(path), isKindForced: !!forced });
    }
  }
  return located.sort((a, b) => Number(b.path === ".") - Number(a.path === ".") || compareText(a.path, b.path));
}

/** Reads the chosen packages, and drops those that turn out to be no package. */
async function readEach(files: Files, all: Package[], isChosen: (one: Package) => boolean): Promise<Package[]> {
  const kept: Package[] = [];
  for (const pkg of all) {
    if (isChosen(pkg)) {
      pkg.facts = await pkg.reader.read(files, pkg.path);
      if (!pkg.facts) continue;
    }
    kept.push(pkg);
  }
  return kept;
}
