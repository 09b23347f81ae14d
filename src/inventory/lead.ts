// Finds the "lead": the main ecosystem and its top package. The main ecosystem is the one that the product is written
// in, not the one that builds its assets or tests it.

import { groupBy, memoize } from "../base/collections.js";
import { depthOf } from "../base/paths.js";
import type { Role, Technology } from "../base/terms.js";
import type { Ecosystem } from "../readers/ecosystems/ecosystem.js";
import { ECOSYSTEMS } from "../readers/ecosystems/index.js";
import { groupCode } from "./code-amounts.js";
import { type Inventory, onDemand } from "./inventory.js";
import { languageFolders } from "./language-folders.js";
import type { AnalysedPackage } from "./packages/package.js";
import { findingsOf } from "./technologies/findings.js";
import { technologiesOf } from "./technologies/index.js";

export interface Lead {
  ecosystem: Ecosystem;
  /** Its main package nearest the top; of several, the one with most code. Loose scripts have none. */
  pkg: AnalysedPackage | undefined;
}

// Each ecosystem scores the size of its packages' code, times these factors. The package at the top is usually the
// product, and those further down are its parts.
const TOP_PACKAGE = 4;
// Code outside any package of its language is usually a helper script or a binding.
const LOOSE_SCRIPTS = 0.25;
// A Django or Rails app often has more JavaScript than Python or Ruby, and is still no Node.js project.
const FRONT_END_OF_A_SERVER = 0.02;
// Added to a package's size for each runtime dependency. This decides between packages that have no source yet.
const PER_DEPENDENCY = 10;

/** Undefined where there is no product code, or where no reader knows its language. */
export const leadOf: (inventory: Inventory) => Promise<Lead | undefined> = onDemand(findLead);

async function findLead(inventory: Inventory): Promise<Lead | undefined> {
  const { product } = inventory;
  if (product && !product.ecosystem) return undefined;
  const { weights } = await findingsOf(inventory);
  const { byPackage: technologies } = await technologiesOf(inventory);
  const main = inventory.analysed.filter(({ kind }) => kind === "main");
  const hasRole = (pkg: AnalysedPackage, ...roles: Role[]): boolean =>
    (technologies.get(pkg) ?? []).some(({ role }) => role && roles.includes(role));
  const isServer = (pkg: AnalysedPackage): boolean => hasRole(pkg, "BACKEND", "FULLSTACK");
  const serverDepth = Math.min(
    ...new Set(
      main.filter((pkg) => !pkg.ecosystem.registry.isForBrowsers && isServer(pkg)).map(({ path }) => depthOf(path)),
    ),
  );

  const perLanguage = languageFolders(inventory.files);

  function weigh(pkg: AnalysedPackage): number {
    const dependencyCount = pkg.facts.dependencies.filter(({ scope }) => scope !== "development").length;
    const size = (weights.get(pkg) ?? 0) + PER_DEPENDENCY * dependencyCount + 1;
    const isOwnApplication = isServer(pkg) || (hasRole(pkg, "META_FRAMEWORK") && depthOf(pkg.path) <= serverDepth);
    const mayBeFrontEnd = pkg.ecosystem.registry.isForBrowsers && !isOwnApplication;
    const isFrontEnd = mayBeFrontEnd && depthOf(pkg.path) >= serverDepth;
    // A front end's package.json often lies at the top while its server is in src/, so its place says nothing.
    const isAboveServer = mayBeFrontEnd && !isFrontEnd && Number.isFinite(serverDepth) && hasRole(pkg, "FRONTEND");
    // The manifest for go/ or php/ lies at the top only because Go and Packagist look for it there.
    const isOneOfMany = perLanguage.includes(pkg.ecosystem.name.toLowerCase());
    const isAtTop = (pkg.path === "." || pkg.facts.workspace === ".") && !isOneOfMany && !isAboveServer;
    return size * (isFrontEnd ? FRONT_END_OF_A_SERVER : 1) * (isAtTop ? TOP_PACKAGE : 1);
  }

  // Loose JavaScript beside HTML or other code runs in a web page, so it is no sign of Node.js.
  const { files } = inventory;
  const isOnlyScripts =
    main.length === 0 && weights.size === 1 && files.find("*.html").length + files.find("*.css").length === 0;
  const packagesOf = groupBy(main, (pkg) => pkg.ecosystem);
  const candidates = product?.ecosystem ? [product.ecosystem] : ECOSYSTEMS;
  // C with no build file of its own is an extension, which the package at the top compiles.
  const isExtension = (ecosystem: Ecosystem): boolean =>
    ecosystem.makesExtensions === true &&
    !packagesOf.has(ecosystem) &&
    main.some(
      ({ path, facts, ecosystem }) =>
        path === "." && facts.name && (!ecosystem.registry.isForBrowsers || files.pick(".", "binding.gyp")),
    );
  const scores = candidates.map((ecosystem) => {
    const packages = packagesOf.get(ecosystem) ?? [];
    const isInPage = ecosystem.registry.isForBrowsers && !isOnlyScripts;
    const loose = isInPage || isExtension(ecosystem) ? 0 : (weights.get(ecosystem.registry) ?? 0);
    return { ecosystem, packages, score: packages.reduce((sum, pkg) => sum + weigh(pkg), loose * LOOSE_SCRIPTS) };
  });
  const best = scores.reduce((a, b) => (b.score > a.score ? b : a));
  if (best.score === 0 && !product) return undefined;

  // A workspace's root may have no code but that of its members.
  const membersOf = groupBy(best.packages, ({ facts, path }) => facts.workspace ?? path);
  const weighAll = memoize((one: AnalysedPackage) =>
    (membersOf.get(one.path) ?? [one]).reduce((sum, member) => sum + weigh(member), 0),
  );
  const [pkg] = best.packages.sort((a, b) => depthOf(a.path) - depthOf(b.path) || weighAll(b) - weighAll(a));
  // A list of links, whose package.json only brings a Markdown linter, has no ecosystem.
  const onlyHasLinters = main.every((one) => bringsOnlyLinters(one, technologies.get(one) ?? []));
  return pkg && onlyHasLinters && isOnlyProse(inventory) ? undefined : { ecosystem: best.ecosystem, pkg };
}

/** The name of the product's language, where no reader knows it. */
export function unsupportedLanguage({ product }: Inventory): string | undefined {
  return product?.ecosystem ? undefined : product?.name;
}

function bringsOnlyLinters({ facts: { dependencies } }: AnalysedPackage, technologies: readonly Technology[]): boolean {
  return (
    dependencies.length > 0 &&
    dependencies.every(({ scope }) => scope === "development") &&
    technologies.every(({ category }) => category === "lint")
  );
}

function isOnlyProse({ files, packages }: Inventory): boolean {
  return files.find("*.md").length > 0 && groupCode(files, packages).every(({ name, isHelper }) => isHelper || !name);
}
