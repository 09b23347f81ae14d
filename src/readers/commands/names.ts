// What the name of a script says of its job.
import { append, memoize } from "../../base/collections.js";
import { folderOf, nameOf } from "../../base/paths.js";
import type { Job } from "../../base/terms.js";

interface JobNames {
  /** Whole names, with a space for each separator, the likeliest first. */
  usual: readonly string[];
  /** Words that suggest the job inside a longer name. */
  words: readonly string[];
}

const list = (text: string): string[] => text.split(", ");

const NAMES: Partial<Record<Job, JobNames>> = {
  dev: {
    usual: list("dev, start dev, develop, dev server, runserver, repl"),
    words: list("dev, serve, server, watch, start, run"),
  },
  start: { usual: list("start, run, serve, server"), words: list("start, run, server") },
  build: {
    usual: list("build, build prod, build production, compile, bundle"),
    words: list("build, compile, bundle, package, assemble"),
  },
  test: {
    usual: list("test, tests, test unit, unit test, unit tests, unittest, unit, spec, pytest"),
    words: list("test, tests, unit, spec, specs, jest, vitest, pytest, rspec, phpunit, py"),
  },
  lint: {
    usual: list("lint, lint check, check lint, test lint, linting, analyze"),
    words: list("lint, linter, eslint, biome, oxlint, clippy, rubocop, ruff, flake8, pylint, phpcs, style"),
  },
  format: {
    usual: list("format fix, format write, fmt fix, format, fmt, cs fix, fix cs"),
    words: list("format, fmt, prettier"),
  },
  typecheck: {
    usual: list(
      "typecheck, type check, check types, types check, test types, test typecheck, check type, lint types, tsc, mypy",
    ),
    words: list("typecheck, types, type, typing, tsc, mypy, pyright, phpstan, psalm"),
  },
  e2e: { usual: list("test e2e, e2e, e2e test"), words: list("e2e, playwright, cypress, acceptance") },
  "lint-fix": { usual: list("lint fix, fix lint"), words: list("fix") },
  migrate: {
    usual: list("db migrate, migrate, migrate deploy, db migrate deploy"),
    words: list("migrate, migration, migrations"),
  },
  generate: { usual: list("generate, codegen, gen"), words: list("generate, codegen, gen") },
};

const CHECK_WORDS = list("check, checks, lint, test, tests, typecheck, validate, verify");
/** "load-test-data" and "test:setup" check nothing, and may replace what a database holds. */
const PREPARES_TESTS = /^(?:load|seed|import|reset|create|init|prepare|setup|restore|populate) | setup$/;

/** A script with one of these in its name is for a part, a platform or an occasion, and seldom the one for every day. */
const SPECIAL_WORDS = new Set(
  `watch debug inspect ui update snapshot snapshots bench benchmark perf fuzz coverage cov cover profile slow integration e2e
  smoke visual browser docs doc storybook example examples demo playground docker container image release dist windows win mac
  macos darwin ios android wasm staged changed analyze stats preview clean install pre post email emails i18n css md markdown single one`.split(
    /\s+/,
  ),
);

/** "3.10-unit" and "pypy3-unit" need that version of their language. */
const VERSION = /^(?:\d+|pypy\d*)$/;

/** These leave a name's meaning as it is: "test:ci" runs the tests, where "test:api" may run only some. */
const NEUTRAL_WORDS = new Set(
  list("all, ci, run, once, local, code, js, ts, src, app, check, fix, write, prod, production, db"),
);

/** "test:unit", "test-unit" and "testUnit" all give test and unit. */
export function wordsOfName(name: string): string[] {
  if (/^[a-z]+$/.test(name)) return [name];
  return name
    .replace(/([a-z])([A-Z])/g, "$1 $2")
    .toLowerCase()
    .split(/[^a-z\d]+/)
    .filter(Boolean);
}

/**
 * A file's name without its extension. It takes its folder's too where it says nothing by itself ("test/run"), or where
 * the folder narrows it ("integration/test").
 */
export function nameOfFile(path: string): string {
  const name = nameOf(path).replace(/\.\w+$/, "");
  const folder = nameOf(folderOf(path));
  const saysNothing = wordsOfName(name).every((word) => word === "run" || word === "all");
  return saysNothing || wordsOfName(folder).some((word) => SPECIAL_WORDS.has(word)) ? `${folder}/${name}` : name;
}

export interface NameMeaning {
  /** Its place among the usual names of each job that it is one of. */
  usualFor: Map<Job, number>;
  suggests: Set<Job>;
  /** It says that the script checks something. */
  isCheck: boolean;
  specialWords: string[];
  /** It has a word that we know nothing of, and which may narrow it to a part of the job. */
  isQualified: boolean;
  /** It says that the tests are run, and nothing more: "run_tests", "test/all". */
  meansAllTests: boolean;
  /** It is a job's usual name only in some tools: "analyze" lints in Dart, but elsewhere it may measure a bundle. */
  isAmbiguous: boolean;
  length: number;
}

export const meaningOf: (name: string) => NameMeaning = memoize((name: string) => {
  const words = wordsOfName(name);
  const { byName, byWord } = indexes(undefined);
  return {
    usualFor: new Map(byName.get(words.join(" "))),
    suggests: new Set(words.flatMap((word) => byWord.get(word) ?? [])),
    isCheck: words.some((word) => CHECK_WORDS.includes(word)) && !PREPARES_TESTS.test(words.join(" ")),
    specialWords: words.filter((word) => SPECIAL_WORDS.has(word) || VERSION.test(word)),
    isQualified: words.some((word) => !byWord.has(word) && !NEUTRAL_WORDS.has(word) && !SPECIAL_WORDS.has(word)),
    meansAllTests: /^(?:run)?tests?$/.test(words.filter((word) => !NEUTRAL_WORDS.has(word)).join(" ")),
    isAmbiguous: ["analyze", "develop", "repl"].includes(name),
    length: words.length,
  };
});

const indexes = memoize(() => {
  const byName = new Map<string, [Job, number][]>();
  const byWord = new Map<string, Job[]>();
  for (const [job, { usual, words }] of Object.entries(NAMES) as [Job, JobNames][]) {
    for (const [place, name] of usual.entries()) append(byName, name, [job, place]);
    for (const word of words) append(byWord, word, job);
  }
  return { byName, byWord };
});

export function usualNames(job: Job): readonly string[] {
  return NAMES[job]?.usual ?? [];
}
