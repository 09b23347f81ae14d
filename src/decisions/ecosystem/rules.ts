// Which ecosystem the product is written in: the vetoes, and then the preferences, each in order.

import { depthOf } from "../../base/paths.js";
import type { Role } from "../../base/terms.js";
import { languageFolders } from "../../inventory/code/languages.js";
import { codeFilesOf, FILE_SIZE } from "../../inventory/code/sizes.js";
import type { Inventory } from "../../inventory/inventory.js";
import { type AnalysedPackage, declaredBy } from "../../inventory/packages/package.js";
import { OVERRIDES_FILE } from "../../readers/overrides.js";
import { type Detail, firstVeto, type Preference, type Veto } from "../decision.js";
import { type Candidate, hasUnreadBuild, isUnderATenth, usuallySupports } from "./candidates.js";

/** Where it applies, no other rule is asked. */
export const NAMED_IN_OVERRIDES: Preference<Candidate> = {
  name: "named-in-stackprint-json",
  says: "The ecosystem that stackprint.json names is the main one.",
  example: '{"ecosystem": "Python"}',
  rank: ({ name, inventory }) => name === inventory.overrides.ecosystem,
  detail: () => ({ file: OVERRIDES_FILE }),
};

/** The reason for a candidate that had no rival. */
export const ONLY_CANDIDATE: Preference<Candidate> = {
  name: "only-product-code",
  says: "No other ecosystem or language has code that could be the product.",
  example: "A Go module with a package.json that only brings a formatter.",
  rank: () => true,
  detail: manifestOf,
};

export const VETOES: readonly Veto<Candidate>[] = [
  {
    name: "no-product-code",
    says: "It has no product code: its packages only bring tools, build assets or hold tests.",
    example: "The package.json that brings Prettier to a Go module, or a Markdown linter to a list of links.",
    rejects: (one) =>
      one.size === 0 && (one.packages.length > 0 ? onlyLintsProse(one) : one.all.some(hasProduct)) && manifestOf(one),
  },
  {
    name: "only-supports-an-application",
    says: "Infrastructure, shell and SQL are not the product beside a package with a framework, or a named one at the top.",
    example: "A Helm chart that is larger than the Express server that it deploys.",
    rejects: (one) => usuallySupports(one.name) && one.all.some(isApplication) && manifestOf(one),
  },
  {
    name: "only-helps-pages",
    says: "Scripts with no manifest are not the product where pages of content are most of the repository.",
    example: "A book with a script that checks its links.",
    rejects: ({ name, packages, inventory }) =>
      usuallySupports(name) && packages.length === 0 && isMostlyPages(inventory, name),
  },
  {
    name: "runs-in-a-page",
    says: "JavaScript with no manifest, beside HTML or other code, runs in a browser.",
    example: "The js/ folder of a PHP site.",
    rejects: (one) =>
      one.ecosystem?.registry.isForBrowsers &&
      !one.inventory.analysed.some(({ ecosystem }) => ecosystem === one.ecosystem) &&
      (one.all.some((other) => other !== one && hasProduct(other) && !usuallySupports(other.name)) ||
        ["*.html", "*.css"].some((pattern) => one.inventory.files.find(pattern).length > 0)),
  },
  {
    name: "only-an-extension",
    says: "C with no build file of its own is an extension of the named package at the top.",
    example: "The .c files that a Python package compiles.",
    rejects: (one) =>
      one.ecosystem?.makesExtensions &&
      one.packages.length === 0 &&
      !hasUnreadBuild(one) &&
      one.all.some(({ packages }) => packages.some((pkg) => compilesExtensions(one.inventory, pkg))),
  },
  {
    name: "front-end-of-a-server",
    says: "A front end is not the main ecosystem where its server, in another language, lies at its level or above.",
    example: "The React app in frontend/ of a Django project, though it has more code.",
    rejects: (one) => {
      const [server] = serversBehind(one).sort((a, b) => levelOf(a) - levelOf(b));
      const isFrontEnd = (pkg: AnalysedPackage, level: number): boolean =>
        hasRole(one, pkg, "META_FRAMEWORK") ? levelOf(pkg) > level : levelOf(pkg) >= level;
      if (!server || !one.packages.every((pkg) => isFrontEnd(pkg, levelOf(server)))) return false;
      return { text: "The server is declared here.", file: server.facts.manifests[0] };
    },
  },
];

export const PREFERENCES: readonly Preference<Candidate>[] = [
  {
    name: "has-a-tenth-of-the-code",
    says: "An ecosystem with less than a tenth of another's product code is not the main one.",
    example: "One Python script and its requirements.txt, at the top of a large Java project.",
    rank: (one) => !one.all.some((other) => isUnderATenth(sizeOf(one), sizeOf(other)) && !firstVeto(other, VETOES)),
    detail: amountOf,
  },
  {
    name: "program-before-its-support",
    says: "A program comes before infrastructure, shell and SQL, unless their own manifest is at the top.",
    example: "A Python tool with as much shell as Python.",
    rank: (one) => (usuallySupports(one.name) ? isAtTop(one) : hasProduct(one)),
  },
  {
    name: "lies-at-the-top",
    says: "The package at the top is the product, and those further down are its parts.",
    example: "A Go server at the top, with a larger web/ that it embeds.",
    // The manifest of a language that has no reader may well be at the top too.
    rank: (one) => (one.ecosystem ? isAtTop(one) : one.all.some(isAtTop)),
    detail: manifestOf,
  },
  {
    name: "most-code",
    says: "It has the most product code. Tests, docs, examples, markup and helper scripts do not count.",
    example: "A Rust core beside smaller Python bindings.",
    rank: sizeOf,
    detail: amountOf,
  },
  {
    name: "most-dependencies",
    says: "Of packages with no code yet, the one that needs more at run time is the product.",
    example: "A new project's requirements.txt, beside a package.json with one development dependency.",
    rank: ({ packages }) =>
      packages.flatMap(({ facts }) => facts.dependencies).filter(({ scope }) => scope !== "development").length,
    detail: manifestOf,
  },
];

const isApplication = ({ applications }: Candidate): boolean => applications.length > 0;
const hasProduct = ({ size, packages }: Candidate): boolean => size > 0 || packages.length > 0;
const levelOf = ({ path, facts }: AnalysedPackage): number => depthOf(facts.workspace ?? path);

/** A manifest with no code yet counts as one empty file. */
function sizeOf({ size, packages }: Candidate): number {
  return size || (packages.length > 0 ? FILE_SIZE.least : 0);
}

function manifestOf({ packages, inventory, ecosystem }: Candidate): Detail {
  return { file: (packages[0] ?? inventory.analysed.find((pkg) => pkg.ecosystem === ecosystem))?.facts.manifests[0] };
}

function amountOf({ name, size }: Candidate): Detail {
  return { text: `${name} has ${size === 0 ? "none" : `about ${Math.ceil(size / 1000)} KB`}.` };
}

function hasRole({ inventory }: Candidate, pkg: AnalysedPackage, ...roles: Role[]): boolean {
  return declaredBy(inventory.catalog, pkg).some(({ role }) => role && roles.includes(role));
}

/**
 * The servers of other ecosystems, if this one runs in browsers and has no server of its own. Beside a front end at the
 * top, a small server only hands out the pages, and does not count.
 */
function serversBehind(one: Candidate): AnalysedPackage[] {
  const isTop = one.packages.some((pkg) => levelOf(pkg) === 0);
  const servers = ({ applications, size }: Candidate): AnalysedPackage[] => {
    const isSmall = isTop && size > 0 && isUnderATenth(size, one.size);
    return applications.filter((pkg) => hasRole(one, pkg, "FULLSTACK") || (!isSmall && hasRole(one, pkg, "BACKEND")));
  };
  if (!one.ecosystem?.registry.isForBrowsers || servers(one).length > 0) return [];
  return one.all.filter(({ ecosystem }) => !ecosystem?.registry.isForBrowsers).flatMap(servers);
}

function isAtTop(one: Candidate): boolean {
  const top = one.packages.find((pkg) => pkg.path === "." || pkg.facts.workspace === ".");
  if (!top) return hasUnreadBuild(one);
  // The manifest for go/ or php/ lies at the top only because Go and Packagist look for it there.
  if (languageFolders(one.inventory.files).includes(one.name.toLowerCase())) return false;
  // A front end's manifest often lies at the top while its server is in src/, so its place says nothing.
  return serversBehind(one).length === 0 || hasRole(one, top, "META_FRAMEWORK");
}

function compilesExtensions({ files }: Inventory, { path, facts, ecosystem }: AnalysedPackage): boolean {
  const needed = ecosystem.extensionBuildFile;
  return path === "." && facts.name !== undefined && (!needed || files.pick(".", needed) !== undefined);
}

function onlyLintsProse({ packages, inventory: { catalog, files } }: Candidate): boolean {
  const onlyLints = (pkg: AnalysedPackage): boolean =>
    pkg.facts.dependencies.length > 0 &&
    pkg.facts.dependencies.every(({ scope }) => scope === "development") &&
    declaredBy(catalog, pkg).every(({ category }) => category === "lint");
  return files.find("*.md").length > 0 && packages.every(onlyLints);
}

/** Pages in hidden folders, in docs/ and at the top, and READMEs, are what any project has. Others are its content. */
function isMostlyPages(inventory: Inventory, name: string): boolean {
  const scripts = codeFilesOf(inventory).filter(({ language = name }) => language === name);
  const pages = ["*.md", "*.mdx", "*.rst", "*.adoc", "*.tex", "*.html"].flatMap((pattern) =>
    inventory.files.find(pattern),
  );
  return pages.filter(({ path }) => !/^(?:\.|docs?\/|[^/]+$)|readme/i.test(path)).length > scripts.length;
}
