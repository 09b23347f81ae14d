// Commands that look right but would fail, and those that work although their programs are unusual.
import { expect, test } from "vitest";
import { CRATE, ci, commands, GO, report, scripts, setup, task, uvProject } from "./support.js";

const LUA = { "ferry-1.0-1.rockspec": 'package = "ferry"\n', "ferry.lua": "" };

test.each([
  [LUA, 'busted --Xoutput "--color"', 'busted --Xoutput "--color"'],
  [scripts({}), "npx mocha --color test/unit", "npx mocha test/unit"],
  [CRATE, "cargo test --color always --release", "cargo test --release"],
  [uvProject("pytest"), "pytest --cov ferry --cov-fail-under 90 tests", "uv run pytest tests"],
  [{ "composer.json": {} }, "vendor/bin/phpunit --coverage-clover out.xml", "vendor/bin/phpunit"],
])("a flag and its value stay or go together: %#", async (files, step, printed) => {
  expect((await commands({ ...files, ...ci([step]) })).test).toBe(printed);
});

test("a Haskell package keeps to its manager, whatever CI uses", async () => {
  const cabal = { "ferry.cabal": "name: ferry\ntest-suite spec\n  main-is: Spec.hs\n", "Spec.hs": "" };
  const files = { ...cabal, "stack.yaml": "resolver: lts-22.0\n", ...ci(["cabal build all", "cabal test all"]) };
  expect((await commands(files)).test).toBe("stack test");
  expect(await setup(files)).toEqual(["stack build --only-dependencies --test"]);
  expect((await commands({ ...cabal, ...ci(["stack test"]) })).test).toBe("cabal test all");
});

test("Angular's scripts need their targets", async () => {
  const jobs = async (architect: object) => {
    const app = scripts({ test: "ng test", lint: "ng lint", e2e: "ng e2e" });
    const { tasks } = await report({ ...app, "angular.json": { projects: { app: { architect } } } });
    return tasks?.filter(({ source }) => source === "script").map(({ job }) => job);
  };
  expect(await jobs({ test: {} })).toEqual(["test", "test-file"]);
  expect(await jobs({ lint: {}, e2e: {} })).toEqual(["lint", "e2e"]);
});

test("`next lint` is not offered from Next.js 16 on", async () => {
  const lint = async (next: string) =>
    (await commands(scripts({ lint: "next lint" }, { dependencies: { next } }))).lint;
  expect(await lint("^15.1.0")).toBe("npm run lint");
  expect(await lint("^16.0.1")).toBeUndefined();
});

test("building Dialyzer's table is no type check", async () => {
  const mix = 'defmodule Ferry.MixProject do\n  defp deps, do: [{:dialyxir, "~> 1.4"}]\nend\n';
  const files = { "mix.exs": mix, ...ci(["mix dialyzer --plt", "mix dialyzer --format short"]) };
  expect((await commands(files)).typecheck).toBe("mix dialyzer --format short");
});

test("a member that only rebuilds itself is not the repository's dev", async () => {
  const files = {
    "package.json": { workspaces: ["config/*", "packages/*/*"] },
    "config/lint/package.json": { name: "lint", scripts: { build: "tsc -b", dev: "npm run build -- -w" } },
    "packages/core/a/package.json": { name: "a" },
  };
  expect((await commands(files)).dev).toBeUndefined();
});

test.each(["./test/run.sh", "bash run-tests.sh", "tests/run_all.sh"])("CI's %s is the test", async (step) => {
  const script = { [step.replace(/^bash |^\.\//, "")]: "#!/bin/sh\n./ferry.sh | diff - expected\n" };
  expect((await commands({ "ferry.sh": "#!/bin/sh\n", ...script, ...ci([step]) })).test).toBe(step);
});

test("a script beside the tests is not the test, nor one of unknown programs beside a known runner", async () => {
  const files = { "test/start-server.sh": "./serve\n", "test/run.sh": "./harness\n" };
  expect((await commands({ "ferry.sh": "", ...files, ...ci(["test/start-server.sh"]) })).test).toBeUndefined();
  expect((await commands({ ...GO, ...files, ...ci(["test/run.sh", "go test ./..."]) })).test).toBe("go test ./...");
});

test("taskipy's tasks are followed", async () => {
  const project = uvProject("taskipy", "mypy");
  const pyproject = `${project["pyproject.toml"]}[tool.taskipy.tasks]\nstrict = "mypy --strict ferry"\n`;
  const files = { ...project, "pyproject.toml": pyproject, ...ci(["uv run task strict"]) };
  expect((await commands(files)).typecheck).toBe("uv run task strict");
});

test("`cargo insta test` shows which job runs the tests", async () => {
  const files = { ...CRATE, ...ci(["cargo insta test"], "    env:\n      DATABASE_URL: x\n") };
  const found = await report(files);
  expect(found.commands.test).toBe("cargo test");
  expect(found.environment?.map(({ name }) => name)).toEqual(["DATABASE_URL"]);
});

test("Standard's unsafe fixes rewrite", async () => {
  const files = { Gemfile: 'gem "rake"\n', Makefile: "lint:\n\tbundle exec standardrb --fix-unsafely\n" };
  expect((await task(files, "lint"))?.notes).toEqual(["rewrites"]);
});

test.each(["go test $[[ inputs.flags ]] ./...", "go test '$[[ inputs.packages ]]'"])(
  "GitLab's inputs are unresolved: %s",
  async (step) => {
    const job = `test:\n  image: golang:$[[ inputs.go ]]\n  services: ["$[[ inputs.db ]]"]\n  script:\n    - ${step}\n`;
    const found = await report({ ...GO, ".gitlab-ci.yml": `spec:\n  inputs:\n    flags:\n---\n${job}` });
    expect(found.commands.test).toBe("go test ./...");
    expect(JSON.stringify(found)).not.toContain("inputs.");
    expect(found.diagnostics).toEqual([]);
  },
);

test("a build that generates and migrates on its way is neither of those jobs", async () => {
  const app = scripts({ build: "prisma generate && prisma migrate deploy && next build" });
  const { tasks } = await report({ ...app, ...ci(["npm run build"]) });
  expect(tasks?.map(({ job }) => job)).toEqual(["install", "add", "build"]);
});

test("a later flag turns Jest's watching off", async () => {
  const found = await task(scripts({ test: "jest --watchAll", "test:ci": "npm test -- --watchAll=false" }), "test");
  expect([found?.command, found?.notes]).toEqual(["npm run test:ci", undefined]);
});

const GRADLE = { "build.gradle": "plugins { id 'java' }\n", gradlew: "", "src/test/java/ATest.java": "" };
const CMAKE = { "CMakeLists.txt": "project(ferry C)\nenable_testing()\nadd_test(NAME a COMMAND a)\n", "a.c": "" };

test.each([
  [GO, "go test -v ./meta", "go test ./..."],
  [{ ...GO, "cmd/sail/main.go": "package main\n" }, "go test ./cmd/...", "go test ./cmd/..."],
  [CRATE, "cargo test -p parser --test it", "cargo test"],
  [GRADLE, "./gradlew native-image-tests:nativeTest", "./gradlew test"],
  [GRADLE, "./gradlew :app:testDebug", "./gradlew :app:testDebug"],
  [CMAKE, "ctest -L quick", "ctest --test-dir build"],
])("a CI step for a small part is not the test command: %#", async (files, step, printed) => {
  expect((await commands({ ...files, ...ci([step]) })).test).toBe(printed);
});

test.each([
  [["a", "b", "c"], "npm run test --workspaces --if-present"],
  [["a"], "npm run test --workspaces --if-present"],
])("where CI tests the members %j one by one", async (tested, printed) => {
  const members = ["a", "b", "c"].map((name) => [`packages/${name}/package.json`, { name, scripts: { test: "jest" } }]);
  const files = { ...scripts({}, { workspaces: ["packages/*"] }), ...Object.fromEntries(members) };
  expect((await commands({ ...files, ...ci(tested.map((name) => `npm test --workspace=${name}`)) })).test).toBe(
    printed,
  );
});

test("a library's helper program does not start the workspace", async () => {
  const crate = (name: string, source: string, uses = 'plan = { path = "../plan" }') => ({
    [`${name}/Cargo.toml`]: `[package]\nname = "${name}"\n[dependencies]\n${uses}\n`,
    [`${name}/src/${source}`]: "fn main() {}\n",
  });
  const libraries = {
    "Cargo.toml": '[workspace]\nmembers = ["*"]\n',
    ...crate("plan", "main.rs", ""),
    ...Object.assign({}, ...["a", "b", "c"].map((name) => crate(name, "lib.rs"))),
  };
  expect((await commands(libraries)).start).toBeUndefined();
  expect((await commands({ ...libraries, ...crate("editor", "main.rs") })).start).toBe("cargo run -p editor");
});

test.each([
  ["develop:\n\t./scripts/prepare\n", undefined],
  ["dev:\n\tpip install -e .\n", undefined],
  ["dev:\n\tpip install -e .\n\t./serve\n", "make dev"],
])("a task that installs for development is no `dev`: %j", async (Makefile, printed) => {
  expect((await commands({ ...uvProject(), Makefile })).dev).toBe(printed);
});

test("listing PHP_CodeSniffer's standards is no lint", async () => {
  const steps = ci(["vendor/bin/phpcs -i", "vendor/bin/phpcs inc"]);
  expect((await commands({ "composer.json": {}, ...steps })).lint).toBe("vendor/bin/phpcs inc");
});
