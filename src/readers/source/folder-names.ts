// What a folder's name says of its job.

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
      unittests wiremock pkgtest pkgtests integrationtest integrationtests functionaltest functionaltests uitest uitests e2etest e2etests`,
    first: "test tests e2e",
    last: `test tests e2e pkgtests unittests integrationtest integrationtests functionaltests uitests e2etests
      testapp testconsole`,
    // Kinds of tests ("smoketests"), their helpers ("testutil", "Ferry.TestHarness") and the servers that they call.
    pattern:
      /(?:^|[-_.])(?:(?:acceptance|api|component|contract|load|performance|regression|smoke|stress|system)test(?:s|ing)?|test(?:util|helper|support|harness|common|client|lib)\w*|(?:mock|fake|stub)[-_]?(?:server|api|backend|service)s?)$|[-_]integration[-_]testing$/,
  },
  {
    zone: "support",
    // remix.init is Remix's hook for templates, and workers-site is Wrangler's script for serving a static site.
    whole: `script scripts tools tooling build ci hack contrib extra infra deploy deployment deployments release
      packaging devops docker terraform ansible k8s cdk cdk8s pulumi iac perf data-raw stub stubs buildsrc xtask fuzz fastlane
      dependabot remix.init workers-site`,
    first: "perf",
    pattern: /^\.|^build[-_]?(?:logic|tools|utils)$/,
  },
];

const RULES = NAMES.map(({ zone, whole, first = "", last = "", pattern }) => {
  const setOf = (names: string): Set<string | undefined> => new Set(names.match(/\S+/g));
  return { zone, whole: setOf(whole), first: setOf(first), last: setOf(last), pattern };
});

export const zoneOfName: (name: string) => Zone = memoize((name: string) => {
  const lower = name.toLowerCase();
  const bare = lower.replace(/^_{1,2}|_{1,2}$/g, "");
  const words = bare.split(/[-_. ]/);
  const fitting = RULES.find(
    ({ whole, first, last, pattern }) =>
      whole.has(bare) || (words.length > 1 && (first.has(words[0]) || last.has(words.at(-1)))) || pattern?.test(lower),
  );
  return fitting?.zone ?? "main";
});
