// What a folder's name says about the files in it.
import { memoize } from "../base/collections.js";

export type Zone = "main" | "support" | "test" | "docs" | "example" | "fixture";

/** The first that fits decides. Each is tried on one lower-case name. */
const NAMES: [Zone, RegExp][] = [
  [
    "fixture",
    /(?:^|[-_.])(?:test)?fixtures?_*$|^_*(?:test[-_]?(?:data|cases|files|projects?|apps?|resources)|snapshots|golden)_*$/,
  ],
  [
    "example",
    /^_*(?:samples?|demos?|playgrounds?|templates?|starters|boilerplates?|scaffolds|bricks|sandbox(?:es)?|bench(?:es)?|cookbook)_*$|(?:^|[-_.])(?:examples?|benchmarks?)$|[-_.](?:samples|demo|playground)$|^(?:examples?|template|demo|playground)[-_]|^(?:example|sample|demo)[-_]?apps?$|\{\{/,
  ],
  // Agents' skills bring scripts and samples of their own.
  [
    "docs",
    /^(?:docs?|documentation|docs[-_]?site|vignettes|\.(?:agents?|claude|codex|cursor|gemini|windsurf|opencode|kiro))$/,
  ],
  [
    "test",
    /(?:^|[-_.])(?:(?:pkg|integration|functional|ui|e2e)?tests?|e2e)_*$|^(?:e2e|tests?)[-_]|^(?:specs?|testing|testthat|cypress|playwright|_*mocks?_*|(?:android|common|jvm|ios|js)(?:pkg)?test)$/,
  ],
  [
    "support",
    /^(?:\..*|scripts?|tools|tooling|build|ci|hack|contrib|extra|infra|deploy(?:ments?)?|release|packaging|devops|docker|terraform|ansible|perf|data-raw|stubs?|buildsrc|build[-_]?(?:logic|tools|utils)|xtask|fuzz|fastlane|.*\.init)$/,
  ],
];

export const zoneOfName: (name: string) => Zone = memoize((name: string) => {
  const lower = name.toLowerCase();
  return NAMES.find(([, pattern]) => pattern.test(lower))?.[0] ?? "main";
});

// In R and in notebooks, t_test is statistics.
const TEST_SUFFIX = /[._](?:test|spec|cy|e2e|e2e-spec|test-d|bench|stories)\.(?!r$|rmd|qmd|ipynb)\w+$/;
const PYTHON_TEST = /^(?:test_.*|tests|conftest)\.py$/;

/** Tests that lie beside the code are known by their names. Takes a lower-case name. */
export function isTestFile(name: string): boolean {
  return TEST_SUFFIX.test(name) || PYTHON_TEST.test(name);
}

/** Docs, examples and fixtures: not the repository's stack, unless all is asked for. */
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
  return /^(?:app|pages|routes|components|code)$/.test(name) || (parentName === "src" && /^(?:\w+M|m)ain$/.test(name));
}
