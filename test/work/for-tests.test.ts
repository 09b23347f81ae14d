// A command for one test that would pass having run nothing is wrong. Each command here was chosen by running the runner.
import { describe, expect, test } from "vitest";
import { commandsForFiles } from "../../src/index.js";
import { cli, repo } from "../support.js";
import { answerFor, GO, scripts, uvProject } from "./support.js";

type Contents = Parameters<typeof answerFor>[0];

const testOf = async (contents: Contents, path: string) => (await answerFor(contents, path)).files[0]?.commands.test;

/** Each row has the repository, one file with its text, and that file's test command. */
const each = (rows: [why: string, contents: Contents, path: string, text: string, command: string | undefined][]) =>
  test.each(rows)("%s", async (_, contents, path, text, command) => {
    expect(await testOf({ ...contents, [path]: text }, path)).toBe(command);
  });

const node = (named: Record<string, string>, ...tools: string[]) => ({
  ...scripts(named, { devDependencies: Object.fromEntries(tools.map((name) => [name, "1"])) }),
  "test/other.test.js": "it('a', () => {});",
});
const GLOBALS = "describe('a', () => { it('b', () => {}); });";
const importing = (name: string) => `import { test } from "${name}";\ntest("a", () => {});`;

describe("JavaScript", () => {
  const mocha = node({ test: "mocha" }, "mocha");
  each([
    ["node:test beside Mocha", mocha, "test/a.js", importing("node:test"), "node --test test/a.js"],
    [
      "node:test with tsx",
      node({ test: "jest" }, "tsx"),
      "a.test.ts",
      importing("node:test"),
      "npx tsx --test a.test.ts",
    ],
    [
      "Playwright in no e2e folder",
      node({ test: "jest" }, "@playwright/test"),
      "ui/a.spec.ts",
      importing("@playwright/test"),
      "npx playwright test ui/a.spec.ts",
    ],
    ["a runner that is not installed", mocha, "test/a.test.js", importing("vitest"), undefined],
    [
      "globals beside node:test",
      node({ test: "node --test", "test:old": "mocha -r esm old" }, "mocha"),
      "old/a.test.js",
      GLOBALS,
      "npx mocha -r esm old/a.test.js",
    ],
    ["a helper", mocha, "test/helper.js", "exports.a = /a/.test('a');", "npm test"],
    [
      "a suite's own script",
      { ...node({ test: "jest", "test:db": "TZ=UTC jest -c db.js db" }), "db.js": "" },
      "db/a.test.js",
      GLOBALS,
      "TZ=UTC npx jest -c db.js db/a.test.js",
    ],
    ["--passWithNoTests", node({ test: "jest --passWithNoTests" }), "a.test.js", GLOBALS, "npx jest a.test.js"],
    [
      "passWithNoTests in settings",
      { ...node({ test: "vitest run" }), "vitest.config.ts": "passWithNoTests: true" },
      "a.test.js",
      GLOBALS,
      "npm test -- --passWithNoTests=false a.test.js",
    ],
    [
      "a path that is no pattern",
      node({ test: "jest" }),
      "app/[id]/a.test.js",
      GLOBALS,
      "npm test -- --runTestsByPath 'app/[id]/a.test.js'",
    ],
    [
      "a script that builds first",
      node({ build: "tsc", test: "npm run build && mocha test" }),
      "test/a.js",
      GLOBALS,
      "npm run build && npx mocha test/a.js",
    ],
    [
      "tests that run once compiled",
      node({ test: "tsc && mocha 'out/*.test.js'" }),
      "src/a.test.ts",
      GLOBALS,
      "npm test",
    ],
    [
      "a script that does harm",
      node({ test: "jest", "test:live": "vercel deploy && jest -c live.js" }),
      "live/a.test.js",
      GLOBALS,
      "npm test -- live/a.test.js",
    ],
    ["a name that only sounds harmful", mocha, "test/deploy.test.js", GLOBALS, "npm test -- test/deploy.test.js"],
  ]);

  test("Yarn is kept from taking a program for the script of its name", async () => {
    const app = { ...node({ eslint: "eslint src" }, "eslint"), "yarn.lock": "# yarn lockfile v1\n", "src/a.js": "" };
    expect((await answerFor(app, "src/a.js")).files[0]?.commands.lint).toBe("yarn exec -- eslint src/a.js");
  });
});

describe("Python", () => {
  const django = (...more: string[]) => ({
    ...uvProject("django", ...more),
    "manage.py": "",
    Makefile: "test:\n\tpython manage.py test\n",
  });
  const FUNCTION = "def test_a():\n    assert False\n";
  each([
    [
      "functions beside Django's runner",
      django("pytest"),
      "app/test_a.py",
      FUNCTION,
      "uv run python -m pytest app/test_a.py",
    ],
    [
      "a pytest that the default brings",
      uvProject(),
      "tests/test_a.py",
      FUNCTION,
      "uv run --with pytest python -m pytest tests/test_a.py",
    ],
    ["functions with no pytest", django(), "app/test_a.py", FUNCTION, undefined],
    [
      "a TestCase",
      django(),
      "app/tests.py",
      "class A(TestCase):\n    def test_a(self): pass\n",
      "uv run python manage.py test app.tests",
    ],
    ["the tests.py of startapp", django(), "app/tests.py", "from django.test import TestCase\n", "uv run make test"],
    [
      "a mark that is left out",
      { ...uvProject("pytest"), "pytest.ini": '[pytest]\naddopts = -m "not slow"\n' },
      "test_a.py",
      `pytestmark = pytest.mark.slow\n${FUNCTION}`,
      "uv run python -m pytest -m slow test_a.py",
    ],
  ]);
});

describe("Go", () => {
  const under = (constraint: string, body = "") =>
    `//go:build ${constraint}\n\npackage a\n\nfunc TestA(t *testing.T) {${body}}\n`;
  const made = (flags: string) => ({ ...GO, Makefile: `test:\n\tgo test ${flags} ./...\n` });
  each([
    [
      "tags",
      GO,
      "a/a_test.go",
      under("db && (slow || nightly) && !race && linux"),
      "go test -tags db,slow -run '^(TestA)$' ./a",
    ],
    ["an alternative that needs none", GO, "a/a_test.go", under("slow || !short"), "go test -run '^(TestA)$' ./a"],
    [
      "the project's own tags",
      made("-tags=fts,lite"),
      "a/a_test.go",
      under("db && !lite"),
      "go test -tags fts,db -run '^(TestA)$' ./a",
    ],
    [
      "a test that -short skips",
      made("-short"),
      "a/a_test.go",
      under("unix", "testing.Short()"),
      "go test -run '^(TestA)$' ./a",
    ],
    ["another system", GO, "a/a_windows_test.go", under("cgo"), "GOOS=windows go test -run '^(TestA)$' ./a"],
    ["a file that is never built", GO, "a/a_test.go", under("ignore"), undefined],
    [
      "benchmarks",
      GO,
      "a/a_test.go",
      "package a\nfunc BenchmarkA(b *B) {}\n",
      "go test -run '^$' -bench '^(BenchmarkA)$' -benchtime 1x ./a",
    ],
    [
      "source with only tagged tests",
      { ...GO, "a/a_test.go": under("db") },
      "a/a.go",
      "package a\n",
      "go test -tags db ./a",
    ],
    ["source with no tests beside it", GO, "a/a.go", "package a\n", "go test ./..."],
  ]);
});

describe("Rust", () => {
  const crate = (more = {}) => ({
    "Cargo.toml": '[package]\nname = "a"\n',
    "src/lib.rs": "#[test]\nfn a() {}\n",
    ...more,
  });
  const TEST = "#[test]\nfn a() {}\n";
  each([
    [
      "a file's features",
      crate(),
      "tests/a.rs",
      `#![cfg(all(feature = "x", not(feature = "y")))]\n${TEST}`,
      "cargo test --test a --features x",
    ],
    [
      "a feature on every test",
      crate(),
      "tests/a.rs",
      `#[cfg(any(feature = "x", feature = "y"))]\n${TEST}`,
      "cargo test --test a --features x",
    ],
    ["a feature on only some", crate(), "tests/a.rs", `#[cfg(feature = "x")]\n${TEST}${TEST}`, "cargo test --test a"],
    [
      "a module of a test target",
      crate({ "tests/it/main.rs": '#[cfg(feature = "x")]\nmod db;' }),
      "tests/it/db.rs",
      TEST,
      "cargo test --test it db:: --features x",
    ],
    [
      "source behind a feature",
      crate({ "src/lib.rs": '#[cfg(feature = "x")]\npub mod io;' }),
      "src/io/file.rs",
      TEST,
      "cargo test --features x",
    ],
    ["ignored tests", crate(), "tests/a.rs", `#[ignore]\n${TEST}`, "cargo test --test a -- --include-ignored"],
  ]);
});

describe("the JVM", () => {
  const FAILSAFE = "<plugin><artifactId>maven-failsafe-plugin</artifactId><goal>integration-test</goal></plugin>";
  const pom = (inside: string) => ({
    "pom.xml": `<project><artifactId>a</artifactId>${inside}</project>`,
    "src/test/java/ATest.java": "",
  });
  const ALONE = "-Dit.test=AIT -Dtest=none -Dsurefire.failIfNoSpecifiedTests=false";
  each([
    ["Failsafe", pom(FAILSAFE), "src/test/java/AIT.java", "@Test", `mvn verify ${ALONE}`],
    [
      "Failsafe in a profile",
      pom(`<profiles><profile><id>it</id>${FAILSAFE}</profile></profiles>`),
      "src/test/java/AIT.java",
      "@Test",
      `mvn verify -Pit ${ALONE}`,
    ],
    ["no Failsafe", pom(""), "src/test/java/AIT.java", "@Test", "mvn test -Dtest=AIT"],
    ["an abstract class", pom(""), "src/test/java/BaseTest.java", "abstract class BaseTest { @Test }", "mvn test"],
    [
      "a source set of its own",
      { "build.gradle": "plugins { id 'java' }", gradlew: "", "gradle/wrapper/gradle-wrapper.jar": "" },
      "src/integrationTest/java/ATest.java",
      "@Test",
      "./gradlew integrationTest --tests '*.ATest'",
    ],
  ]);
});

describe("other ecosystems", () => {
  const both = { Gemfile: 'gem "rspec"\ngem "minitest"\n', "spec/a_spec.rb": "" };
  const cmake = { "CMakeLists.txt": "project(a C)\nenable_testing()\nadd_test(NAME a COMMAND a)\n" };
  each([
    [
      "Minitest beside RSpec, with no autorun",
      both,
      "test/a_test.rb",
      "class A < Minitest::Test; end",
      "bundle exec ruby -Ilib -Itest -rminitest/autorun test/a_test.rb",
    ],
    [
      "an RSpec tag that is left out",
      { ...both, ".rspec": "--tag ~slow" },
      "spec/b_spec.rb",
      "RSpec.describe B, :slow do",
      "bundle exec rspec --tag slow spec/b_spec.rb",
    ],
    [
      "an ExUnit tag that is left out",
      { "mix.exs": "", "test/test_helper.exs": "ExUnit.start(exclude: [:db])" },
      "test/a_test.exs",
      "@moduletag :db",
      "mix test --include db test/a_test.exs",
    ],
    [
      "a .NET class that is not named as its file",
      {
        "A.csproj":
          '<Project Sdk="Microsoft.NET.Sdk"><ItemGroup><PackageReference Include="Microsoft.NET.Test.Sdk" /></ItemGroup></Project>',
      },
      "CartTests.cs",
      "class WhenAdding {}",
      "dotnet test",
    ],
    ["ctest", cmake, "a.c", "", "cmake -B build && cmake --build build && ctest --test-dir build"],
  ]);
});

describe("related tests", () => {
  const relatedTo = async (contents: Contents, path: string) =>
    (await answerFor({ [path]: "x", ...contents }, path)).files[0]?.related;

  test("JavaScript: by name, by path and by alias, each with its own runner, and not by a comment or a helper", async () => {
    const tests = {
      "src/cart/total.test.ts": GLOBALS,
      "test/a.test.ts": `import "../src/cart/total.js";\n${GLOBALS}`,
      "test/b.test.ts": `import "@/cart/total";\n${GLOBALS}`,
      "test/c.test.ts": `// import "../src/cart/total";\nimport "total";\n${GLOBALS}`,
      "test/d.test.js": `import "../src/cart/total";\n${importing("node:test")}`,
      "test/helper.ts": 'import "../src/cart/total";',
      "src/tax/total.ts": "",
      "src/tax/total.test.ts": GLOBALS,
    };
    expect(await relatedTo({ ...node({ test: "vitest run" }), ...tests }, "src/cart/total.ts")).toEqual({
      tests: ["src/cart/total.test.ts", "test/a.test.ts", "test/b.test.ts", "test/d.test.js"],
      command: "npm test -- src/cart/total.test.ts test/a.test.ts test/b.test.ts && node --test test/d.test.js",
    });
  });

  test("Python", async () => {
    const tests = {
      "tests/test_json.py": "def test_a(): pass",
      "tests/test_a.py": "from ferry.json import dump\ndef test_a(): pass",
      "tests/test_b.py": "from ferry import json\ndef test_a(): pass",
      "tests/test_c.py": "import json\ndef test_a(): pass",
    };
    expect((await relatedTo({ ...uvProject("pytest"), ...tests }, "ferry/json.py"))?.command).toBe(
      "uv run python -m pytest tests/test_a.py tests/test_b.py tests/test_json.py",
    );
  });

  test("Go: its own package's, and those that import the package", async () => {
    const tests = {
      "tide/a_test.go": "package tide\nfunc TestA(t *T) {}\n",
      "api/b_test.go": 'package api\nimport "example.com/ferry/tide"\nfunc TestB(t *T) {}\n',
    };
    expect((await relatedTo({ ...GO, ...tests }, "tide/tide.go"))?.command).toBe(
      "go test -run '^(TestB|TestA)$' ./api ./tide",
    );
  });

  test("Java: a class needs no import in its own package", async () => {
    const tests = {
      "src/test/java/CartTest.java": "",
      "src/test/java/ShopTest.java": "@Test new Cart()",
      "src/test/java/TaxTest.java": "@Test new Carter()",
    };
    const pom = { "pom.xml": "<project><artifactId>a</artifactId></project>" };
    expect((await relatedTo({ ...pom, ...tests }, "src/main/java/Cart.java"))?.command).toBe(
      "mvn test -Dtest=CartTest,ShopTest",
    );
  });

  test("a test, and a file that no test refers to, have none", async () => {
    expect(await relatedTo(GO, "ferry_test.go")).toBeUndefined();
    expect(await relatedTo(node({ test: "jest" }), "src/lonely.js")).toBeUndefined();
  });
});

test("an affected member gets the root's test command only if that reaches its tests", async () => {
  const workspace = {
    ...scripts({ test: "node --test 'api/**/*.test.js'" }, { workspaces: ["api", "web"] }),
    "api/package.json": { name: "api" },
    "api/a.test.js": "",
    "web/package.json": { name: "web", dependencies: { api: "*" } },
    "web/a.test.js": "",
  };
  const { affected } = await answerFor(workspace, "api/a.js");
  expect(affected.map(({ path, commands }) => [path, commands.test])).toEqual([
    ["api", "npm test"],
    ["web", undefined],
  ]);
});

test("the library gives what the command line prints", async () => {
  const path = repo(GO);
  const printed = JSON.parse(cli(["for", "ferry.go", "--path", path, "--json"]).stdout);
  expect(await commandsForFiles(["ferry.go"], { path })).toEqual(printed);
  expect(printed.files[0].related.tests).toEqual(["ferry_test.go"]);
});

test("a Go file of helpers gets the tests of its package, and none from a package that has no tests", async () => {
  const helpers = { ...GO, "fares/help_test.go": "package fares\n\nfunc sample() {}\n" };
  const tagged = { "fares/live_test.go": "//go:build live\n\npackage fares\n\nfunc TestFare(t *testing.T) {}\n" };
  const testOf = async (files: typeof GO) => (await answerFor(files, "fares/help_test.go")).files[0]?.commands.test;
  expect([await testOf(helpers), await testOf({ ...helpers, ...tagged })]).toEqual([
    "go test ./...",
    "go test -tags live ./fares",
  ]);
});
