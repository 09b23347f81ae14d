// What a folder's name suggests about the files in it. How the product uses the folder outranks that.

import { memoize } from "../../base/collections.js";

export type Zone = "main" | "support" | "test" | "docs" | "example" | "fixture";

/**
 * Each list is lower-case names with spaces between them. Outer underscores are ignored, so "tests" also fits
 * "__tests__".
 */
interface Names {
  zone: Zone;
  whole: string;
  /** The first or last word of a name such as "example-blog", "api.tests" or "watchOS Example". */
  first?: string;
  last?: string;
  pattern?: RegExp;
}

/** The first that fits decides. */
const NAMES: Names[] = [
  {
    zone: "fixture",
    whole: "fixture fixtures testfixture testfixtures snapshots golden",
    last: "fixture fixtures testfixture testfixtures",
    pattern: /^_*test[-_]?(?:data|cases|files|projects?|apps?|resources)_*$|[-_]test[-_](?:data|files)$/,
  },
  {
    zone: "example",
    whole: `example examples sample samples demo demos playground playgrounds template templates starters boilerplate
      boilerplates scaffolds skel sandbox sandboxes bench benches benchmark benchmarks tutorials`,
    first: "template demo playground",
    last: "benchmark benchmarks sample samples demo playground",
    // Cookiecutter's and Mason's templates are in "{{name}}" and "__brick__". A library is tried in "ferry_test_app_web".
    pattern:
      /^example|examples?$|\.(?:examples|samples)\.|(?:^|\.)(?:sample|demo)[-_]?(?:web|console)?(?:app|application|plugin|project)s?$|[-_](?:example|sample|demo|test)[-_]app(?:$|[-_])|\{\{|^__brick__$/,
  },
  {
    zone: "docs",
    // Agents' skills bring scripts and samples of their own.
    whole: `doc docs documentation docsite docssite doc-site docs-site doc_site docs_site docs_src vignettes
      .agent .agents .claude .codex .cursor .gemini .windsurf .opencode .kiro`,
    last: "documentation",
  },
  {
    zone: "test",
    whole: `test tests e2e spec specs testing testthat cypress playwright mock mocks
      pkgtest pkgtests integrationtest integrationtests functionaltest functionaltests uitest uitests e2etest e2etests`,
    first: "test tests e2e",
    last: `test tests e2e pkgtests unittests integrationtest integrationtests functionaltests uitests e2etests
      testapp testconsole`,
  },
  {
    zone: "support",
    // remix.init is Remix's hook for templates, and workers-site is Wrangler's script for serving a static site.
    whole: `script scripts tools tooling build ci hack contrib extra infra deploy deployment deployments release
      packaging devops docker terraform ansible cdk pulumi iac perf data-raw stub stubs buildsrc xtask fuzz fastlane
      dependabot remix.init workers-site`,
    first: "perf",
    pattern: /^\.|^build[-_]?(?:logic|tools|utils)$/,
  },
];

const RULES = NAMES.map(({ zone, whole, first = "", last = "", pattern }) => {
  const setOf = (names: string): Set<string | undefined> => new Set(names.match(/\S+/g));
  return { zone, whole: setOf(whole), first: setOf(first), last: setOf(last), pattern };
});

const zoneOfName: (name: string) => Zone = memoize((name: string) => {
  const lower = name.toLowerCase();
  const bare = lower.replace(/^_{1,2}|_{1,2}$/g, "");
  const words = bare.split(/[-_. ]/);
  const fitting = RULES.find(
    ({ whole, first, last, pattern }) =>
      whole.has(bare) || (words.length > 1 && (first.has(words[0]) || last.has(words.at(-1)))) || pattern?.test(lower),
  );
  return fitting?.zone ?? "main";
});

// Gradle names a source set of tests as it likes: src/intTest, src/commonTest, src/androidTestDebug.
const TEST_SOURCE_SET = /^test[A-Z]|[a-z\d]Tests?(?:$|[A-Z])|^it$/;

/** What a folder's own name suggests. `isAtTop` says that its parent is the repository or a package. */
export function zoneOfFolder(name: string, parentName: string, isAtTop: boolean): Zone {
  // At the top, contrib/ holds other people's recipes and add-ons. Further down, as in django/contrib, it is part of a
  // library.
  if (isAtTop && name.toLowerCase() === "contrib") return "example";
  // At the top, reference/ holds specifications, and other people's code that is kept for reading.
  if (isAtTop && /^references?$/.test(name)) return "docs";
  // At the top, these hold the build's own scripts. Further down they may be a part of a framework, or a language.
  if (isAtTop && /^(?:support|eng|misc)$/.test(name)) return "support";
  const zone = zoneOfName(name);
  return zone === "main" && parentName === "src" && TEST_SOURCE_SET.test(name) ? "test" : zone;
}

/** Where a cross-platform app keeps the native project for each platform. */
export const SHELL_FOLDER: RegExp = /(?:^|\/)(?:android|ios|macos|darwin|linux|windows)(?=\/|$)/;

/**
 * Whether a zone is docs, an example or a fixture. What lies there is not part of the stack, unless `--all` is given.
 */
export function isAside(zone: Zone): boolean {
  return zone === "docs" || zone === "example" || zone === "fixture";
}

/** The zone of a folder, given its parent's and its own name's. */
export function nest(outer: Zone, inner: Zone): Zone {
  if (isAside(outer) || inner === "main") return outer;
  return outer === "test" && inner === "support" ? outer : inner;
}

/** Below these, names are routes or namespaces: app/docs/ is a page, and com/example/ a Java package. */
export function startsNamespace(name: string, parentName: string): boolean {
  const isTestSourceSet = parentName === "test" || TEST_SOURCE_SET.test(parentName);
  if (isTestSourceSet && /^(?:java|kotlin|scala|groovy)$/.test(name)) return true;
  return /^(?:app|pages|routes|components|code)$/.test(name) || (parentName === "src" && /^(?:\w+M|m)ain$/.test(name));
}
