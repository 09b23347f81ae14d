import { describe, expect, test } from "vitest";
import { cli, commit, git, repo, write } from "../support.js";
import { answerFor, CRATE, GO, scripts, uvProject } from "./support.js";

const WORKSPACE = {
  "package.json": { workspaces: ["packages/*"], scripts: { lint: "eslint ." } },
  "package-lock.json": { lockfileVersion: 3, packages: {} },
  "packages/app/package.json": { name: "app", dependencies: { ui: "*" }, scripts: { test: "jest" } },
  "packages/ui/package.json": { name: "ui", dependencies: { zone: "*" } },
  "packages/zone/package.json": { name: "zone", scripts: { test: "vitest run" } },
  "packages/other/package.json": { name: "other" },
};

const affected = async (path: string) => (await answerFor(WORKSPACE, path)).affected.map((pkg) => pkg.path);

describe("the command for one test file", () => {
  const composer = { "composer.json": { "require-dev": { "phpunit/phpunit": "11" } }, "phpunit.xml": "<phpunit/>" };
  test.each([
    [scripts({ test: "vitest run" }), "src/a b.test.ts", "npm test -- 'src/a b.test.ts'"],
    [scripts({ test: "vitest" }), "a.test.ts", "npx vitest run a.test.ts"],
    [scripts({ test: "mocha --require tsx 'test/**/*.ts'" }), "test/a.ts", "npx mocha --require tsx test/a.ts"],
    [scripts({ test: 'pnpm run "/^test:.*/"', "test:spec": "jest" }), "a.test.ts", "npx jest a.test.ts"],
    [{ ...uvProject("pytest"), Makefile: "test:\n\t./run-all\n" }, "test_a.py", "uv run python -m pytest test_a.py"],
    [uvProject("pytest"), "tests/test_a.py", "uv run python -m pytest tests/test_a.py"],
    [
      { "requirements.txt": "django\n", "manage.py": "", "boats/tests.py": "" },
      "boats/tests.py",
      ".venv/bin/python manage.py test boats.tests",
    ],
    [
      { ...GO, "api/a_test.go": "package api\nfunc TestA(t *T) {}\n" },
      "api/a_test.go",
      "go test -run '^(TestA)$' ./api",
    ],
    [CRATE, "tests/cli.rs", "cargo test --test cli"],
    [{ Gemfile: 'gem "rspec"\n', "spec/a_spec.rb": "" }, "spec/a_spec.rb", "bundle exec rspec spec/a_spec.rb"],
    [composer, "tests/BoatTest.php", "vendor/bin/phpunit tests/BoatTest.php"],
    [{ "mix.exs": "", "test/a_test.exs": "" }, "test/a_test.exs", "mix test test/a_test.exs"],
    [{ "deno.json": {}, "a_test.ts": "" }, "a_test.ts", "deno test -A a_test.ts"],
  ])("%#", async (files, path, command) => {
    expect((await answerFor(files, path)).files[0]?.commands.test).toBe(command);
  });
});

test("a source file gets its package's tests and the root's linter, and need not exist", async () => {
  expect((await answerFor(WORKSPACE, "packages/zone/src/new.ts")).files).toEqual([
    {
      path: "packages/zone/src/new.ts",
      package: "packages/zone",
      commands: { test: "cd packages/zone && npm test", lint: "npx eslint packages/zone/src/new.ts" },
    },
  ]);
});

test("a change affects its owner and all that depend on it, dependencies first", async () => {
  expect(await affected("packages/zone/index.js")).toEqual(["packages/zone", "packages/ui", "packages/app"]);
});

test("a change to the workspace's lock file affects every member", async () => {
  expect(await affected("package-lock.json")).toEqual([
    ".",
    "packages/other",
    "packages/zone",
    "packages/ui",
    "packages/app",
  ]);
});

describe("the command line", () => {
  const pathsIn = ({ stdout }) => JSON.parse(stdout).files.map(({ path }) => path);

  test("takes a file from a subfolder, with or without the word for", () => {
    const cwd = `${commit(repo({ ...WORKSPACE, "packages/ui/a.js": "" }))}/packages/ui`;
    expect(pathsIn(cli(["for", "a.js", "--json"], { cwd }))).toEqual(["packages/ui/a.js"]);
    expect(pathsIn(cli(["a.js", "--json"], { cwd }))).toEqual(["packages/ui/a.js"]);
  });

  test("--since takes what the branch and the work tree changed, and not what the base did", () => {
    const cwd = commit(repo({ ...WORKSPACE, "edited.js": "1", "gone.js": "1" }));
    git(cwd, "checkout", "--quiet", "-b", "feature");
    commit(write(cwd, { "committed.js": "" }));
    git(cwd, "checkout", "--quiet", "main");
    commit(write(cwd, { "on-main.js": "" }));
    git(cwd, "checkout", "--quiet", "feature");
    git(write(cwd, { "edited.js": "22", "new.js": "" }), "rm", "--quiet", "gone.js");
    expect(pathsIn(cli(["for", "--since", "main", "--json"], { cwd }))).toEqual([
      "committed.js",
      "edited.js",
      "gone.js",
      "new.js",
    ]);
  });

  test("no file, or an unknown revision, is exit 2 with one line", () => {
    const cwd = commit(repo(GO));
    for (const args of [["for"], ["for", "--since", "nowhere"]]) {
      const { status, stderr } = cli(args, { cwd });
      expect([status, stderr.trim().split("\n").length]).toEqual([2, 1]);
    }
  });
});

describe("a file gets no command that is for another language", () => {
  const commandsOf = async (path: string) =>
    (await answerFor({ ...uvProject("pytest", "mypy"), "tests/test_a.py": "" }, path)).files[0]?.commands;

  test("a page's script keeps its package's tests, but not the type check", async () => {
    expect(await commandsOf("static/menu.js")).toEqual({ test: "uv run pytest" });
  });

  test("a test that the package's runner cannot run", async () => {
    expect(await commandsOf("static/menu.cy.js")).toEqual({});
  });
});

test("an end-to-end test keeps the settings that its script gives to the usual runner", async () => {
  const app = scripts({ test: "jest", "test:e2e": "jest --config e2e.json" });
  const { files } = await answerFor(app, "test/a.e2e-spec.ts");
  expect(files[0]?.commands.test).toBe("npx jest --config e2e.json test/a.e2e-spec.ts");
});

test("a linter that a script finds in the workspace's root is called there for one file too", async () => {
  const api = { "api/package.json": { scripts: { lint: "../node_modules/.bin/eslint src" } } };
  const { files } = await answerFor({ "package.json": { workspaces: ["api"] }, ...api }, "api/src/a.ts");
  expect(files[0]?.commands.lint).toBe("cd api && ../node_modules/.bin/eslint src/a.ts");
});
