// A technology as data: the signs by which a repository shows it. docs/detection.md says how they are weighed.

import type { Role } from "../base/terms.js";

/** In the order of the report. */
export const CATEGORIES = [
  "frontend",
  "meta-framework",
  "backend",
  "mobile",
  "desktop",
  "styling",
  "orm",
  "database",
  "state",
  "auth",
  "api",
  "queue",
  "cms",
  "ai",
  "data",
  "cloud",
  "service",
  "observability",
  "library",
  "language",
  "build",
  "monorepo",
  "testing",
  "lint",
  "docs",
  "hosting",
  "orchestration",
  "container",
  "infrastructure",
  "ci",
] as const;

export type Category = (typeof CATEGORIES)[number];

const TOOL_CATEGORIES: readonly Category[] = ["language", "build", "monorepo", "testing", "lint", "docs"];

/** Whether it is used to work on code, and is not something that the code calls or connects to. */
export function isTool({ category }: Signature): boolean {
  return TOOL_CATEGORIES.includes(category);
}

/** Whether it shapes an application. A style sheet's tool has a role too, but any page may use one. */
export function isFramework({ role }: Signature): boolean {
  return role !== undefined && role !== "STYLING";
}

export function isDeployment({ category }: Signature): boolean {
  return ["hosting", "orchestration", "container", "infrastructure"].includes(category);
}

/** By registry id, as `canonicalName` spells them. A final star after one of "/:.-_" stands for the rest: "@clerk/*". */
export type Names = Readonly<Record<string, readonly string[]>>;

/** File patterns, as `Listing.find` takes them. */
type FilePatterns = readonly string[];

export interface Signature {
  id: string;
  name: string;
  category: Category;
  /** Only for what shapes an application; it puts the technology in `frameworks`. */
  role?: Role;
  /** A package that has it, with one of its `config` files beside the manifest, is a docs site. */
  buildsSite?: true;
  /** It serves a developer's machine and tests, as LocalStack and Vagrant do. */
  isForDevelopment?: true;
  /** It does its work while the product is compiled, so a development or optional dependency is still the product's. */
  isCompiledIn?: true;
  /** It is a usual host for a project's docs. With "only", it can serve nothing but static pages. */
  hostsPages?: "also" | "only";
  /** It hosts single functions, which often only do chores beside a server. */
  hostsFunctions?: true;
  /** The address behind its "Deploy" button, with which a README offers the host to those who run their own copy. */
  deployButton?: RegExp;
  /** It copies the source to a machine, and needs no image. */
  deploysSource?: true;
  /** Ids of the servers in whose place it often runs on a developer's machine, as SQLite does for PostgreSQL. */
  standsInFor?: readonly string[];
  /** Ids of what it is always built on. */
  implies?: readonly string[];

  /** Packages that are the technology, and so give its version. Where several are declared, the first listed does. */
  packages?: Names;
  /**
   * Drivers, plugins, starters and wrappers: they show that it is used, but their versions are their own. A whole name
   * here is an exception to a star in `packages`.
   */
  companions?: Names;
  /** Features, extras, SDKs and build switches that show it, as the readers spell them: "diesel/postgres". */
  features?: Names;
  /**
   * Modules that show it when imported, with everything below them. The names in `packages` and `companions` are
   * looked for anyway in npm, pypi (with "_" for "-"), cran, cargo, go, gem and pub, so list only what differs.
   */
  imports?: Names;
  /** For packages that also serve other ends: they count only where the source matches this too. */
  usage?: CodeRule;

  /** Files that configure it. */
  config?: FilePatterns;
  /** Files that are the technology, enough alone for HIGH: a Dockerfile, vercel.json, a workflow. */
  files?: FilePatterns;
  /** The tool reads `files` only at the repository's top. One further down came with a copied or moved project. */
  onlyAtTop?: true;
  /** Its own file types, such as "*.vue". */
  fileTypes?: FilePatterns;
  /** For a language: the files that can be written in it. They are no evidence, but without one it is not the product's. */
  sources?: FilePatterns;
  /** Settings in a file that has another owner, or whose name alone proves nothing. */
  settings?: readonly SettingRule[];
  /** Container images: the last part of the name ("postgres"), or the last two ("bitnami/kafka"). */
  images?: readonly string[];
  /** Programs that a script may call. A call confirms other evidence, and is set aside alone. */
  programs?: readonly string[];
  /** A flag in a script, which counts alone: `next dev --turbopack`. */
  flag?: RegExp;

  /** The structure that the framework needs: without one of these it is MEDIUM at most. */
  layouts?: readonly Layout[];
  /** Weak hints: a common file name, and a loose pattern in that file. Together they give LOW. */
  hint?: CodeRule & { files: FilePatterns };
  /** Folders that it expects, from the package's folder, each with its purpose. */
  conventions?: Readonly<Record<string, string>>;
  /** Folders of any name, each known by a file that it holds: a Django app by its models.py. */
  conventionsByFile?: Readonly<Record<string, string>>;
}

/** Patterns have no g or y flag, and must run in linear time. A match inside a comment does not count. */
export interface CodeRule {
  pattern: RegExp;
  /** What a match shows. It becomes the evidence, so that no text of the file, and no secret, is quoted. */
  shows: string;
}

/** A group named `version` in the pattern gives the version, where no package does. */
export interface SettingRule extends CodeRule {
  files: FilePatterns;
  /** A match makes the file the technology, as in `files`: a Kubernetes manifest. */
  isProof?: true;
  /** A file that holds none of these cannot match. packed.ts works them out from the pattern. */
  words?: readonly string[];
}

export interface Layout {
  /** Each must match some file's path from the package's folder. */
  paths: readonly RegExp[];
  shows: string;
  /** The report's `variant`, where the layouts are different ways to use it. */
  variant?: string;
}
