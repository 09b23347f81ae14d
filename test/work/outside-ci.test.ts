// A command works in a fresh clone, without what CI or its authors' shells had prepared.
import { expect, test } from "vitest";
import { answerFor, CRATE, ci, commands, GO, report, scripts, setup, uvProject, WORKFLOW } from "./support.js";

const forFile = async (contents: Parameters<typeof answerFor>[0], path: string) =>
  (await answerFor(contents, path)).files[0]?.commands;
const RUBY = { Gemfile: 'gem "rake"\ngem "minitest"\n', "lib/ferry.rb": "" };

test.each([
  [CRATE, "cargo +1.80 test --release", "cargo test"],
  [CRATE, "cargo test --locked", "cargo test"],
  [{ ...CRATE, "Cargo.lock": "version = 4\n" }, "cargo test --locked", "cargo test --locked"],
  [GO, "env GoFlags=on go test -race ./...", "go test ./..."],
  [GO, "docker compose run app go test -race ./...", "go test ./..."],
  [
    { "Ferry.csproj": '<Project Sdk="Microsoft.NET.Sdk" />' },
    "dotnet test --no-build -c Release",
    "dotnet test -c Release",
  ],
])("CI's step %# gives a test that works anywhere", async (files, step, printed) => {
  expect((await commands({ ...files, ...ci([step]) })).test).toBe(printed);
});

test("the features of a job on nightly Rust are not taken over", async () => {
  const workflow = ci(["cargo test --features unstable"], "      - uses: dtolnay/rust-toolchain@nightly\n");
  expect((await commands({ ...CRATE, ...workflow })).test).toBe("cargo test");
});

test("CI's ctest needs a configure step that can be printed", async () => {
  const lists =
    'project(ferry C)\ninclude(CTest)\ncmake_dependent_option(FERRY_TESTS "" OFF "BUILD_TESTING" OFF)\nif(FERRY_TESTS)\nadd_subdirectory(test)\nendif()\n';
  const steps = ci(["cmake -B out -DOPT=$OPT", "cmake --build out", "ctest --test-dir out"]);
  const found = await report({ "CMakeLists.txt": lists, "ferry.c": "int x;\n", ...steps });
  expect(found.commands.test).toBe("ctest --test-dir build");
  expect(found.setup?.map(({ command }) => command)).toEqual([
    "cmake -B build -DFERRY_TESTS=ON && cmake --build build",
  ]);
});

test("the default build comes before a script among CI's own files", async () => {
  const files = { ...GO, ".github/build.sh": "go build ./...\n", ...ci(["sh .github/build.sh"]) };
  expect((await commands(files)).build).toBe("go build ./...");
});

test.each([
  ["pytest ferry", "uv run make test"],
  // The project has no tests/.
  ["pytest tests", "uv run pytest"],
  ["python -m pytest", "uv run make test"],
  ["uv run pytest", "make test"],
  [".venv/bin/pytest", "make test"],
  ["venv/bin/pytest", "uv run pytest"],
  ["python -m venv venv && venv/bin/pytest", "make test"],
  ["python setup.py test", "uv run pytest"],
])("a task that runs `%s` gives %s", async (recipe, printed) => {
  expect((await commands({ ...uvProject("pytest"), Makefile: `test:\n\t${recipe}\n` })).test).toBe(printed);
});

test("tests with pytest's settings are not run by unittest", async () => {
  const files = { ...uvProject(), "tests/__init__.py": "", "tests/test_a.py": "from unittest import mock\n" };
  expect((await commands(files)).test).toBe("uv run python -m unittest");
  expect((await commands({ ...files, "conftest.py": "" })).test).toBeUndefined();
});

test("a program that only tox installs is called through tox", async () => {
  const files = { ...uvProject("tox"), "tox.ini": "[testenv:lint]\ncommands =\n  pylint ferry\n  mypy ferry\n" };
  expect((await commands(files)).typecheck).toBeUndefined();
  expect((await forFile(files, "ferry/__init__.py"))?.lint).toBe("uv run tox -e lint");
});

test("one command of a script is not given where only the script would find its program", async () => {
  expect((await commands(scripts({ all: "tsc --noEmit && mocha" }))).typecheck).toBeUndefined();
});

test("pre-commit has its launcher for one file too, and a hook's name tells its job", async () => {
  const files = {
    ...uvProject("pre-commit"),
    ".pre-commit-config.yaml": "repos:\n- hooks:\n  - id: ruff\n  - id: mypy\n",
    ...ci(["pre-commit run mypy --all-files"]),
  };
  expect(await forFile(files, "ferry/__init__.py")).toEqual({
    lint: "uv run pre-commit run --files ferry/__init__.py",
    typecheck: "uv run pre-commit run mypy --all-files",
  });
});

test("asking a formatter for its version rewrites nothing", async () => {
  const { tasks } = await report({ ...CRATE, Makefile: "lint:\n\tcargo fmt --version\n\tcargo clippy\n" });
  expect(tasks?.find(({ job }) => job === "lint")).toEqual({
    job: "lint",
    command: "make lint",
    source: "runner",
    file: "Makefile",
    line: 1,
    confidence: "MEDIUM",
  });
});

test("golangci-lint keeps its settings for one file", async () => {
  const files = { ...GO, Makefile: "lint:\n\tgolangci-lint run -c lint.yml ./...\n", "lint.yml": "" };
  expect((await forFile(files, "ferry.go"))?.lint).toBe("golangci-lint run . -c lint.yml");
});

test("a test of Rake's test task runs alone", async () => {
  const files = { ...RUBY, Rakefile: "Rake::TestTask.new\n", "test/ferry_test.rb": "" };
  expect((await forFile(files, "test/ferry_test.rb"))?.test).toBe("bundle exec ruby -Ilib -Itest test/ferry_test.rb");
  expect((await forFile(files, "test/test_helper.rb"))?.test).toBe("bundle exec rake test");
});

test("make's conditions are decided for Linux", async () => {
  const Makefile = "ifeq ($(shell uname -s),Linux)\ntest:\n\tgo test ./...\nendif\n";
  expect((await commands({ ...GO, Makefile })).test).toBe("make test");
});

test.each([
  [{ Gemfile: 'gem "rails"\n', Rakefile: "Rails.application.load_tasks\n" }, "bundle exec rake"],
  [GO, "mage -v test"],
  [
    { "composer.json": { "require-dev": { "phpunit/phpunit": "^11" } }, "phpunit.xml": "" },
    "php8.1 vendor/bin/phpunit",
  ],
])("the job of CI's step %# is known to run the tests", async (files, step) => {
  const { environment } = await report({ ...files, ...ci([step], "    env:\n      DATABASE: x\n") });
  expect(environment).toEqual([{ name: "DATABASE", value: "x", file: WORKFLOW, line: 8 }]);
});

test("installing a tool through composer-bin does not run it", async () => {
  const files = { "composer.json": {}, ...ci(["composer bin phpstan update"]) };
  expect((await commands(files)).typecheck).toBeUndefined();
  expect(await setup(files)).toEqual(["composer install"]);
});

test("one command of a task is not given without the file that the task builds for it", async () => {
  const Makefile = "test:\n\tgo build -o out/checker ./checker\n\tgo vet -vettool ./out/checker\n\tgo test ./...\n";
  expect((await commands({ ...GO, Makefile })).lint).toBe("go vet ./...");
});
